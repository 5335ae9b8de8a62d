import menus from "manifests:moreMenu";
import { useEffect, useState } from "preact/hooks";
import { ColourChoice } from "../../components/colour-choice";
import { showObjection } from "../../components/recording/objection";
import { go } from "../../lib/router";
import { type JoinedEvent, listEvents, switchEvent } from "../../phone/joining";
import { currentBattle, describePost, postOfPhone, setPhone, usePhone, useScenarioChoice } from "../../session";
import { menuSections } from "../../session/manifest";
import { MenuSection, Screen } from "../../ui";

/** These screens are about other phones or a roster, which a referee with no event does not have. */
const NEED_AN_EVENT = ["event", "gate", "practice", "relay", "server"];
const NEED_NO_SCENARIO = ["gate", "map", "staff"];

export default function More() {
  const phone = usePhone();
  const [scenario] = useScenarioChoice();
  const { setup, identity } = phone;
  const post = describePost(setup, postOfPhone(phone), identity.name);
  const entriesOf = menuSections(menus, phone, scenario && currentBattle(phone, scenario.id));
  const section: typeof entriesOf = (name) =>
    entriesOf(name).filter(({ screen }) => !phone.solo || !NEED_AN_EVENT.includes(screen));
  return (
    <Screen title="More">
      <p class="muted">
        {phone.solo ? "No event. This phone holds the only copy of what you record." : `${post} · ${setup.event.name}`}
      </p>
      <ColourChoice />
      <MenuSection
        title="The battle"
        items={section("battle").filter(({ screen }) => scenario || NEED_NO_SCENARIO.includes(screen))}
      />
      <MenuSection title="This phone" items={section("phone")} />
      <MenuSection title="Learn" items={section("learn")} />
      {!phone.practice && <OtherEvents current={identity.event} />}
    </Screen>
  );
}

/** Other events that this phone has joined, whose records it still holds. */
function OtherEvents({ current }: { current: string }) {
  const [events, setEvents] = useState<JoinedEvent[]>([]);
  useEffect(() => void listEvents().then(setEvents, () => setEvents([])), [current]);
  const open = async (event: string) => {
    try {
      setPhone(await switchEvent(event));
      go("#/");
    } catch (fault) {
      showObjection({ title: "Not opened", message: (fault as Error).message });
    }
  };
  const items = events.map(({ event, name, unsent, rejected }) => ({
    title: name,
    badge: [unsent && `${unsent} unsent`, rejected && `${rejected} rejected`].filter(Boolean).join(", "),
    onClick: () => open(event),
  }));
  return <MenuSection title="Other events" items={items} />;
}
