import { useState } from "preact/hooks";
import { Unreachable } from "../../components/relay/unreachable";
import { counted } from "../../lib/counted";
import { isStaticCopy } from "../../lib/site";
import type { Phone } from "../../phone/phone";
import { type RouteProps, usePhoneIfJoined } from "../../session";
import { Button, Menu, Notice, Screen } from "../../ui";
import { FileRoute } from "./file-route";
import { MoveForm } from "./move-form";

/** Hands an event to a server, or follows it there. A desk's QR code opens it with a code in the path. */
export default function Server({ path: [code = ""] }: RouteProps) {
  const phone = usePhoneIfJoined();
  const [changing, setChanging] = useState(false);
  if (!phone || phone.practice || phone.solo) return <NotInThisCopy />;
  if (!phone.local && !phone.store.meta.server) return <NotInThisCopy />;
  if (phone.local || changing) return <MoveForm phone={phone} code={code} onMoved={() => setChanging(false)} />;
  return <Progress phone={phone} onChange={() => setChanging(true)} />;
}

const WAYS_IN = [
  { title: "Open a saved event", hint: "Save the file in the other copy first", href: "#/relay/open" },
  { title: "Take over a post", hint: "Scan a phone that has the event", href: "#/relay/take-over" },
];

function NotInThisCopy() {
  return (
    <Screen title="Hand to a server" back="#/">
      <Notice title="This copy of the app holds no event that needs a server">
        <p>
          Each address keeps its own records. Open Umpire where you ran the event, choose More, then Hand to a server,
          and scan the code there.
        </p>
      </Notice>
      {!isStaticCopy() && <p>Or bring the event into this copy, then scan the desk's code again.</p>}
      <Menu items={WAYS_IN} />
    </Screen>
  );
}

function Progress({ phone, onChange }: { phone: Phone; onChange: () => void }) {
  const { unsent, rejected, syncedAt, problem } = phone.status;
  const address = phone.store.meta.server?.address ?? "";
  const finished = syncedAt !== null && !unsent && !phone.setup.local;
  return (
    <Screen title="Server" back="#/more">
      <div class="card stack" role="status">
        <strong>
          {phone.setup.event.name} is at {address}
        </strong>
        <p>{finished ? "The server has all that this phone holds." : `${counted(unsent, "record")} still to send.`}</p>
      </div>
      {phone.store.meta.mergeRemarks?.map((remark) => (
        <Notice key={remark} tone="warning">
          {remark}
        </Notice>
      ))}
      {rejected > 0 && <Button href="#/readiness">See {counted(rejected, "rejected record")}</Button>}
      {problem?.code === "offline" ? (
        <Unreachable address={address}>
          <p>This phone keeps its records, and tries again.</p>
        </Unreachable>
      ) : (
        problem && <Notice tone="warning" title={problem.message} alert />
      )}
      {problem && <FileRoute phone={phone} />}
      <p>
        The organiser's desk now changes the roster and scenarios. The other phones follow when they scan this phone's
        records, or the desk's code.
      </p>
      <Button tone="primary" href="#/relay/show">
        Show my records
      </Button>
      <Button onClick={onChange}>Change the address</Button>
    </Screen>
  );
}
