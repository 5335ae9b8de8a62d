import { useEffect, useState } from "preact/hooks";
import { ColourChoice } from "../../components/colour-choice";
import { showObjection } from "../../components/recording/objection";
import { go } from "../../lib/router";
import { type JoinedEvent, listEvents, switchEvent } from "../../phone/joining";
import { setPhone, useBattle, usePhone, useScenarioChoice } from "../../session/hooks";
import { describePost, isRefereesPhone, mayRecord, postOfPhone } from "../../session/roles";
import { Menu, type MenuItem } from "../../ui/menu";
import { Screen, Section } from "../../ui/screen";

const PHONE: MenuItem[] = [
  { title: "Ready for the field", hint: "Check this phone before it leaves signal", href: "#/readiness" },
  { title: "Phone to phone", hint: "Pass on records or a post, with no server", href: "#/relay" },
  { title: "Join with a code", hint: "Another post, or another event", href: "#/join" },
];
const LEARN: MenuItem[] = [
  { title: "Practice", hint: "Sample tags; the real log is not touched", href: "#/practice" },
  { title: "Help for marshals", href: "#/help/marshal" },
  { title: "Help for referees", href: "#/help/referee" },
];

export default function More() {
  const phone = usePhone();
  const [scenario] = useScenarioChoice();
  const { setup, identity } = phone;
  const post = describePost(setup, postOfPhone(phone), identity.name);
  return (
    <Screen title="More">
      <p class="muted">
        {post} · {setup.event.name}
      </p>
      <ColourChoice />
      {scenario && <BattleMenu />}
      <Section title="This phone">
        <Menu items={PHONE} />
      </Section>
      <Section title="Learn">
        <Menu items={LEARN} />
      </Section>
      {!phone.practice && <OtherEvents current={identity.event} />}
    </Screen>
  );
}

function BattleMenu() {
  const phone = usePhone();
  const { conflicts, notices } = useBattle();
  const items = [
    {
      title: "Conflicts",
      hint: "Records that disagree",
      href: "#/conflicts",
      badge: conflicts.length + notices.length,
    },
    {
      title: "Scenarios",
      hint: isRefereesPhone(phone) ? "Start, end or amend" : "Today and next",
      href: "#/scenarios",
    },
  ];
  const gate = { title: "Gate", hint: "Check in, sign out, replace a tag", href: "#/gate" };
  return (
    <Section title="The battle">
      <Menu items={mayRecord(phone, "checked_in") ? [...items, gate] : items} />
    </Section>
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
  return items.length ? (
    <Section title="Other events">
      <Menu items={items} />
    </Section>
  ) : null;
}
