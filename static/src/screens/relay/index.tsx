import { type RouteProps, usePhone, usePhoneIfJoined } from "../../session";
import { Menu, Notice, Screen } from "../../ui";
import { Collect } from "./collect";
import { EditHere } from "./edit-here";
import { Files } from "./files";
import { HandOver } from "./hand-over";
import { OpenFile } from "./open-file";
import { Show } from "./show";
import { TakeOver } from "./take-over";
import "./relay.css";

const SCREENS = new Map([
  ["show", Show],
  ["scan", Collect],
  ["hand-over", HandOver],
  ["file", Files],
]);

export default function Relay({ path: [screen = ""] }: RouteProps) {
  const phone = usePhoneIfJoined();
  if (screen === "open") return <OpenFile />;
  if (!phone || screen === "take-over" || (phone.solo && screen !== "file")) return <TakeOver />;
  if (phone.practice) {
    return (
      <Screen title="Phone to phone" back="#/more">
        <Notice title="Practice records stay on this phone">Leave practice to pass real ones on.</Notice>
      </Screen>
    );
  }
  const Chosen = SCREENS.get(screen) ?? Choices;
  return <Chosen />;
}

function Choices() {
  const phone = usePhone();
  const { unsent } = phone.status;
  const records = [
    {
      title: "Show my records",
      hint: "For another phone to scan",
      badge: unsent && `${unsent} unsent`,
      href: "#/relay/show",
    },
    { title: "Scan another phone", hint: "Collect its board, or a new roster", href: "#/relay/scan" },
    { title: "Use a file", hint: "Save records, or load them", href: "#/relay/file" },
  ];
  const posts = [
    phone.local
      ? { title: "Add a phone", hint: "Choose its post, and show it a code", href: "#/relay/hand-over" }
      : { title: "Hand over a post", hint: "To a spare phone", href: "#/relay/hand-over" },
    { title: "Take over a post", hint: "From another phone", href: "#/relay/take-over" },
  ];
  return (
    <Screen title="Phone to phone" back="#/more">
      <p>
        No signal is needed.{" "}
        {phone.local
          ? "This event has no server, so a phone knows only what it has recorded or scanned. Scan both ways."
          : "Whoever reaches the server first delivers everyone's records, under their own names."}
      </p>
      <Menu items={records} />
      <Menu items={posts} />
      <EditHere phone={phone} />
    </Screen>
  );
}
