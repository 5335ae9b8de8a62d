import { useEffect } from "preact/hooks";
import { ObjectionSheet } from "../components/recording/objection";
import { useObservable } from "../lib/observable";
import { usePath } from "../lib/router";
import { SECOND } from "../lib/time";
import { useColourMode } from "../session/colour-mode";
import { useNow, usePhoneIfJoined, useScenarioChoice } from "../session/hooks";
import { homeScreen } from "../session/roles";
import { writeStored } from "../session/use-stored";
import { announcement } from "../ui/announce";
import { Button } from "../ui/button";
import { Screen } from "../ui/screen";
import { PhoneBanner, PlayBanner } from "./banners";
import { Header } from "./header";
import { ErrorScreen, LoadedScreen } from "./screen-loader";
import "./shell.css";
import { lastRecorded, UndoBar } from "../components/recording/undo-bar";
import { ClockAlerts } from "./clock-alerts";
import { Tabs } from "./tabs";

const NEED_NO_EVENT = ["join", "relay", "readiness", "help"];
const NEED_NO_SCENARIO = [...NEED_NO_EVENT, "more", "emergency", "practice"];

export function App({ fault }: { fault?: Error }) {
  const phone = usePhoneIfJoined();
  const [scenario] = useScenarioChoice();
  const [asked = phone ? homeScreen(phone) : "join", ...path] = usePath();
  const area = phone || NEED_NO_EVENT.includes(asked) ? asked : "join";
  useColourMode();
  useNow(30 * SECOND);
  useEffect(() => document.querySelector("main")?.focus({ preventScroll: true }), [area]);
  useEffect(() => lastRecorded.set(null), [phone]);
  useEffect(() => writeStored("home", phone && homeScreen(phone)), [phone]);

  if (fault) {
    return (
      <main>
        <ErrorScreen title="This phone's storage will not open" message={fault.message} />
      </main>
    );
  }
  // Joining keeps its place when the phone changes beneath it. Any other screen starts afresh.
  const key = NEED_NO_SCENARIO.includes(area) ? area : `${area} ${phone?.identity.event} ${scenario?.id}`;
  return (
    <>
      {phone && (
        <header class="shell-head">
          <Header />
          {area !== "join" && <PhoneBanner />}
          {area !== "join" && scenario && <PlayBanner />}
          {scenario && <ClockAlerts />}
        </header>
      )}
      <main class={phone ? "shell-main shell-joined" : "shell-main"} tabIndex={-1}>
        {scenario || NEED_NO_SCENARIO.includes(area) ? (
          <LoadedScreen key={key} name={area} path={area === asked ? path : []} />
        ) : (
          <NoScenario onCheck={() => phone?.syncNow()} />
        )}
        <Announcer />
      </main>
      {phone && <Tabs area={area} />}
      <UndoBar />
      <ObjectionSheet />
    </>
  );
}

function NoScenario({ onCheck }: { onCheck: () => void }) {
  return (
    <Screen title="No scenario yet">
      <p class="empty">
        The organiser has not added a scenario. It will appear here the next time this phone has signal.
      </p>
      <Button onClick={onCheck}>Check now</Button>
    </Screen>
  );
}

function Announcer() {
  const { text, turn } = useObservable(announcement);
  return (
    <div class="unseen" role="status">
      <p key={turn}>{text}</p>
    </div>
  );
}
