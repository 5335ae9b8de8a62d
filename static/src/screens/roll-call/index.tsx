import { useMemo, useState } from "preact/hooks";
import { type Action, type Draft, idOf, NO_SCENARIO, nameOf, type State } from "../../battle";
import { undoDraft } from "../../components/recording/drafts";
import { showObjection } from "../../components/recording/objection";
import { useRecord } from "../../components/recording/use-record";
import { matchesQuery } from "../../components/text-search";
import { parseTime } from "../../fields/times";
import { counted } from "../../lib/counted";
import { calendarDate } from "../../lib/dates";
import { groupBy } from "../../lib/group-by";
import { dayAndTime, MINUTE } from "../../lib/time";
import type { Phone } from "../../phone/phone";
import { sideName, useBattle, usePhone } from "../../session";
import { describeAction } from "../../session/action-text";
import { Button, Notice, Screen, Section, TextField } from "../../ui";
import { historyBackOr } from "../../ui/history-back";
import { type Attendance, takeAttendance } from "./attendance";
import { Outstanding } from "./outstanding";
import "./roll-call.css";

const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;
/** A list that is longer than this gets a search box. */
const SHORT_LIST = 10;

/** A lone referee's log spans all his battles, and last month's number 7 is not missing. */
function recordsToCall({ solo, actions, setup }: Phone, board: State): readonly Action[] {
  if (!solo) return actions;
  const day = (at: number) => calendarDate(at, setup.event.timezone);
  return actions.filter(({ at }) => day(parseTime(at)) >= day(board.starts_at));
}

export default function RollCall() {
  const phone = usePhone();
  const battle = useBattle();
  const [query, setQuery] = useState("");
  const men = useMemo(
    () =>
      takeAttendance(phone.setup, phone.battle(NO_SCENARIO.id), recordsToCall(phone, battle)).sort((one, other) =>
        inNaturalOrder(nameOf(one.man), nameOf(other.man)),
      ),
    [phone, phone.setup, phone.actions, battle.scenario, Math.floor(battle.at / MINUTE)],
  );
  // Those who are signed out from here keep their rows, so that the list does not move under a finger.
  const [goneBefore] = useState(() => new Set(men.filter(isGone).map(({ man }) => man.id)));
  const found = men.filter(({ man }) => matchesQuery(`${nameOf(man)} ${man.unit}`, query));
  const isEarlier = (one: Attendance) => isGone(one) && goneBefore.has(one.man.id);
  const earlier = found.filter(isEarlier);
  const unitOf = ({ man }: Attendance) =>
    [man.side && sideName(phone.setup, man.side), man.unit].filter(Boolean).join(" · ") || "No unit";
  const units = groupBy(
    found.filter((one) => !isEarlier(one)),
    unitOf,
  ).sort(([one], [other]) => inNaturalOrder(one, other));
  return (
    <Screen title="Roll call" back={historyBackOr("#/more")}>
      <Summary men={men} />
      <Outstanding />
      {men.length > SHORT_LIST && <TextField label="Find a man" kind="search" value={query} onChange={setQuery} />}
      {query && !found.length && <p class="empty">Nobody has that name or number.</p>}
      {units.map(([unit, members]) => (
        <Unit key={unit} title={unit} men={members} />
      ))}
      {earlier.length > 0 && (
        <details open={Boolean(query)}>
          <summary>Signed out earlier ({earlier.length})</summary>
          <Rows men={earlier} />
        </details>
      )}
    </Screen>
  );
}

const isGone = ({ presence }: Attendance) => presence === "signed_out";

function Summary({ men }: { men: Attendance[] }) {
  const count = (presence: Attendance["presence"]) => men.filter((one) => one.presence === presence).length;
  const missing = men.length - count("signed_out");
  if (!men.length) return <p class="empty">There are no names, and no record shows anybody. Count heads.</p>;
  return (
    <Notice
      tone={missing ? "warning" : "plain"}
      title={missing ? `${missing} of ${men.length} not accounted for` : "Everyone on this list has signed out"}
    >
      <p>
        {count("present")} seen and not signed out, {count("not_seen")} not seen, {count("signed_out")} signed out.
      </p>
    </Notice>
  );
}

function useSignOut() {
  const record = useRecord();
  return async (men: Attendance[]) => {
    const names = (some: Attendance[]) => some.map(({ man }) => nameOf(man)).join(", ");
    const hurt = men.filter(({ last }) => last?.kind === "incident");
    // The note may say that he cannot be found.
    const question = {
      title: "Read the note first",
      message: `The last record of ${names(hurt)} is an incident note, which is in the Log.`,
      answers: ["Sign out anyway"],
    };
    if (hurt.length && !(await showObjection(question))) return;
    const drafts = men.map(({ man }): Draft => ({ kind: "signed_out", subject: man.tag, label: labelOf(man) }));
    await record(drafts, `Signed out: ${men.length > 1 ? counted(men.length, "man", "men") : names(men)}.`);
  };
}

const labelOf = ({ tag, name }: Attendance["man"]) => (tag.startsWith("~") && name) || undefined;

function Unit({ title, men }: { title: string; men: Attendance[] }) {
  const signOut = useSignOut();
  const left = men.filter((one) => !isGone(one));
  const all = men.length > 1 && (
    <Button small disabled={!left.length} label={`Sign out all of ${title}`} onClick={() => signOut(left)}>
      Sign out all
    </Button>
  );
  return (
    <Section title={title} aside={all}>
      <Rows men={men} />
    </Section>
  );
}

function Rows({ men }: { men: Attendance[] }) {
  const { setup } = usePhone();
  const battle = useBattle();
  const record = useRecord();
  const signOut = useSignOut();
  const lastSeen = ({ last, man, presence }: Attendance) => {
    if (!last) return "No record of him";
    const what = describeAction(
      setup,
      battle,
      last,
      idOf(battle.aliases, last.subject ?? "") === man.id ? ["subject"] : [],
    );
    const stale = presence === "not_seen" ? "Not seen since " : "";
    return `${stale}${dayAndTime(parseTime(last.at), setup.event.timezone)}: ${what}`;
  };
  const putBack = ({ man, signOuts }: Attendance) =>
    record(
      signOuts.map(({ id }) => undoDraft(id)),
      `${nameOf(man)} is back on the roll call.`,
    );
  return (
    <ul class="list">
      {men.map((one) => {
        const [name, verb] = [nameOf(one.man), isGone(one) ? "Put back" : "Sign out"];
        return (
          <li key={one.man.id} class={isGone(one) ? "spread list-row roll-row roll-gone" : "spread list-row roll-row"}>
            <p class="lines">
              <strong>{name}</strong> <span class="muted">{lastSeen(one)}</span>
            </p>
            <Button
              tone={isGone(one) ? "quiet" : "plain"}
              label={`${verb} ${name}`}
              onClick={() => (isGone(one) ? putBack(one) : signOut([one]))}
            >
              {verb}
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
