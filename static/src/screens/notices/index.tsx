import { isReferee, type StaffMessage } from "../../battle";
import { optionsOf } from "../../components/recording/record-form";
import { saveDrafts, useRecord } from "../../components/recording/use-record";
import { isFor, seenDraft, unseenMessages } from "../../components/staff/messages";
import { describeNews, type StaffPhone, useOtherPhones } from "../../components/staff/phones";
import { go } from "../../lib/router";
import {
  describeAuthor,
  isRefereesPhone,
  postOfPhone,
  type RouteProps,
  useBattle,
  usePhone,
  useStored,
} from "../../session";
import { Button, Screen, Segmented, TextField } from "../../ui";
import { historyBackOr } from "../../ui/history-back";
import "./notices.css";

const AUDIENCES = { all: "All staff", referee: "Referees", marshal: "Marshals", medic: "Medics", gate: "Gate staff" };
type Audience = keyof typeof AUDIENCES;

export default function Notices({ path: [page] }: RouteProps) {
  return isRefereesPhone(usePhone()) && page === "write" ? <Write /> : <Messages />;
}

function Messages() {
  const phone = usePhone();
  const battle = useBattle();
  const phones = useOtherPhones();
  const { role } = postOfPhone(phone);
  const messages = battle.staff_messages.filter((message) => isReferee(role) || isFor(message, role)).reverse();
  const write = isReferee(role) && (
    <Button small href="#/notices/write">
      Write one
    </Button>
  );
  return (
    <Screen title="Notices" back={historyBackOr("#/more")} aside={write}>
      {!messages.length && <p class="empty">No notice has reached this phone.</p>}
      {messages.map((message) => (
        <Message key={message.id} message={message} phones={isReferee(role) ? phones : null} />
      ))}
    </Screen>
  );
}

function Message({ message, phones }: { message: StaffMessage; phones: StaffPhone[] | null }) {
  const phone = usePhone();
  const battle = useBattle();
  return (
    <article class="card stack gap-2 staff-message">
      <p class="staff-message-text">{message.text}</p>
      <p class="muted">
        To {AUDIENCES[(message.to ?? "all") as Audience].toLowerCase()}, from {describeAuthor(phone, message.device)},
        at {describeNews(phone, message.at)}
      </p>
      {unseenMessages(phone, battle).includes(message) && (
        <Button tone="primary" onClick={() => saveDrafts(phone, battle, [seenDraft(message)])}>
          Seen
        </Button>
      )}
      {phones && <Receipts message={message} phones={phones} />}
    </article>
  );
}

function Receipts({ message, phones }: { message: StaffMessage; phones: StaffPhone[] }) {
  const phone = usePhone();
  const seen = message.seen_by.map((device) => describeAuthor(phone, device));
  const missing = phones.filter(
    ({ id, role }) => id !== message.device && isFor(message, role) && !message.seen_by.includes(id),
  );
  return (
    <>
      <p>
        <strong>Seen by</strong> {seen.join("; ") || "nobody that this phone knows of"}.
      </p>
      {missing.length > 0 && (
        <p>
          <strong>No word from</strong> {missing.map(({ name }) => name).join("; ")}. It may not have reached them.
        </p>
      )}
    </>
  );
}

function Write() {
  const { identity, local } = usePhone();
  const record = useRecord();
  const [text, setText] = useStored(`${identity.event}:notice`, "");
  const [audience, setAudience] = useStored<Audience>(`${identity.event}:notice-audience`, "all");
  const send = async () => {
    const draft = { text: text.trim(), audience: audience === "all" ? undefined : audience };
    const saved = `Saved. ${local ? "Pass it on, phone to phone." : "Phones get it when they next sync."}`;
    if (!(await record({ kind: "staff_message_sent", ...draft }, saved, () => setText(text)))) return;
    setText("");
    go("#/notices", { replace: true });
  };
  const footer = (
    <Button tone="primary" disabled={!text.trim()} onClick={send}>
      Send
    </Button>
  );
  return (
    <Screen title="Write a notice" back={historyBackOr("#/notices")} footer={footer}>
      <TextField
        label="Notice"
        hint="It reaches a phone only by a sync or phone to phone. If it cannot wait, use the radio."
        kind="lines"
        maxLength={500}
        value={text}
        onChange={setText}
      />
      <Segmented label="For" options={optionsOf(AUDIENCES)} columns={2} value={audience} onChange={setAudience} />
    </Screen>
  );
}
