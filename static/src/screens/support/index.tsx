/** Off-map artillery and air strikes (II.3.1). */

import { ofChapter } from "../../components/not-played";
import { type RouteProps, useBattle } from "../../session";
import { Screen, Section } from "../../ui";
import { CallForm } from "./call-form";
import { MissionList } from "./mission-list";
import { MissionScreen } from "./mission-screen";
import "./support.css";

export default ofChapter("artillery", Support);

function Support({ path }: RouteProps) {
  const { missions } = useBattle();
  const shown = missions.find(({ id }) => id === path[0]);
  if (shown) return <MissionScreen key={shown.id} mission={shown} />;
  const coming = missions.filter(({ resolved }) => !resolved);
  const over = missions.filter(({ resolved }) => resolved).reverse();
  return (
    <Screen title="Off-map support" back="#/rulings">
      <MissionList title="On the way" missions={coming} />
      <Section title="Call a mission">
        <CallForm />
      </Section>
      <MissionList title="Over" missions={over} />
    </Screen>
  );
}
