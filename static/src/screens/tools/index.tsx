import { useEffect } from "preact/hooks";
import { go, pathIn, route } from "../../lib/router";
import type { Phone } from "../../phone/phone";
import { setPhone, usePhoneIfJoined, useSoloHome } from "../../session";
import { Button, Notice, Screen } from "../../ui";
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
  return (
    <Screen title="Umpire" back={joined ? "#/more" : undefined}>
      {joined ? (
        <Notice tone="warning" title={`These tools record nothing in ${joined}`}>
          To go back to it, open More, then Other events.
        </Notice>
      ) : (
        <p class="muted">For referees of live battles. It needs no account, and no signal after this visit.</p>
      )}
      {fault}
      <div class="tools">
        <Tool main title="Close assault" hint="Count the weapons" onClick={() => open("assault", "new")} />
        <Tool main title="Run a CCP" hint="Time the dead, by number or nickname" onClick={() => attempt(runCcp())} />
        <Tool title="Rulings" hint="Fire, vehicles, mines" onClick={() => open("rulings")} />
        <Tool title="Rules" hint="Search the book" onClick={() => open("reference")} />
      </div>
      <h2 class="section">With other phones</h2>
      <div class="tools">
        <Tool title="Start an event" hint="Needs no server" href="#/start" />
        <Tool title="Join an event" hint="Scan or type a code" href="#/join" />
      </div>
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

interface ToolProps {
  title: string;
  hint: string;
  main?: boolean;
  href?: string;
  onClick?: () => unknown;
}

function Tool({ title, hint, main, ...action }: ToolProps) {
  return (
    <Button tone={main ? "primary" : "plain"} label={title} {...action}>
      <strong>{title}</strong> <small>{hint}</small>
    </Button>
  );
}
