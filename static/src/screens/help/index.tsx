import { useMemo } from "preact/hooks";
import alone from "../../../../docs/alone.md";
import marshal from "../../../../docs/marshal.md";
import referee from "../../../../docs/referee.md";
import { playedIn, type RouteProps, usePhoneIfJoined, useScenario } from "../../session";
import { Screen } from "../../ui";
import { withoutUnplayed } from "./chapters";
import "./help.css";

const PAGES = new Map([
  ["referee", ["Help for referees", referee] as const],
  ["alone", ["Help with no server", alone] as const],
]);

/** The manual's own pages, which the build turns into HTML. */
export default function Help({ path: [page = ""] }: RouteProps) {
  const [title, html] = PAGES.get(page) ?? ["Help for marshals", marshal];
  const scenario = useScenario();
  const shown = useMemo(() => withoutUnplayed(html, playedIn(scenario)), [html, scenario]);
  return (
    <Screen title={title} back={usePhoneIfJoined() ? "#/more" : "#/"}>
      <div class="help stack" dangerouslySetInnerHTML={{ __html: shown }} />
    </Screen>
  );
}
