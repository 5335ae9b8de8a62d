import { useEffect } from "preact/hooks";
import { go, pathIn, route } from "../../lib/router";
import type { Phone } from "../../phone/phone";
import { setPhone, usePhoneIfJoined, usePlayed, useSoloHome } from "../../session";
import { Button, Notice, Screen, Section } from "../../ui";
import { useAttempt } from "../../ui/use-attempt";
import "./tools.css";

/** An address that names one of these opens it with no event. Any other, such as a post's board, waits for a tap. */
const OPEN_BY_ADDRESS = ["assault", "fire", "kill", "rulings", "reference"];

/** It holds the rulebook, so it is fetched after this screen is drawn. */
const loadSolo = () =>
  import("../../phone/local/solo").catch(() => {
    throw new Error("The rules have not loaded yet. Reload the app with a signal, once.");
  });

let opening: Promise<Phone> | null = null;

async function becomeSolo(current: Phone | null, toRunCcp = false): Promise<void> {
  const { openSolo, renewBoard } = await loadSolo();
  // Two quick taps on different tools share one opening.
  opening ??= current?.solo ? Promise.resolve(current) : openSolo();
  try {
    const phone = await opening;
    await renewBoard(phone, toRunCcp);
    setPhone(phone);
  } finally {
    opening = null;
  }
}

/** The first screen of a phone that has joined nothing. */
export default function Tools() {
  const phone = usePhoneIfJoined();
  const [, setHome] = useSoloHome();
  const [attempt, fault] = useAttempt();
  const [asked = ""] = pathIn(location.hash);
  useEffect(() => {
    if (OPEN_BY_ADDRESS.includes(asked)) attempt(becomeSolo(phone));
    else loadSolo().catch(() => {});
  }, [asked]);
  const open = (...path: string[]) => attempt(becomeSolo(phone).then(() => go(route(...path))));
  const runCcp = async () => {
    await becomeSolo(phone, true);
    go(route("ccp"));
    setHome("ccp");
  };
  const joined = phone && !phone.solo && phone.setup.event.name;
  // An event's rules do not bear on these tools.
  const assaults = usePlayed()("assaults") || !phone?.solo;
  const logo = <img class="tools-logo" src="static/icon.svg" alt="" width="40" height="40" />;
  return (
    <Screen title="Umpire" back={joined ? "#/more" : undefined} aside={logo}>
      {joined ? (
        <Notice tone="warning" title={`These tools record nothing in ${joined}`}>
          To go back to it, open More, then Other events.
        </Notice>
      ) : (
        <p class="muted">For referees of live battles. It needs no account, and no signal after this visit.</p>
      )}
      {fault}
      <div class="tools">
        {assaults && (
          <Button tone="primary" onClick={() => open("assault", "new")}>
            Close assault
          </Button>
        )}
        <Button tone="primary" onClick={() => attempt(runCcp())}>
          Run a CCP
        </Button>
        <Button onClick={() => open("rulings")}>Rulings</Button>
        <Button onClick={() => open("reference")}>Rules</Button>
      </div>
      <p class="muted">A CCP is a casualty collection point. The phone times each man's dead time there.</p>
      <Section title="With other phones">
        <div class="tools">
          <Button href="#/start">Start an event</Button>
          <Button href="#/join">Join an event</Button>
        </div>
      </Section>
      <div class="row tools-foot">
        <Button small tone="quiet" href="#/help/alone">
          Help
        </Button>
        <Button small tone="quiet" href="tabletop/">
          Tabletop games
        </Button>
      </div>
    </Screen>
  );
}
