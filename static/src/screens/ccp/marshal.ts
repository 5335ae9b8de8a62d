// The marshal's work at a CCP: each thing that he can do, and the outcome that it leaves on the screen.
import { useEffect, useRef, useState } from "preact/hooks";
import { announce } from "../../app/announce";
import { save, undoing } from "../../app/drafts";
import { battleThisSecond, usePhone, useScenario, useScenarioChoice } from "../../app/hooks";
import type { Picked, Unreadable } from "../../app/identify";
import { useKept } from "../../app/kept";
import type { Draft } from "../../battle/actions";
import { find, nameOf } from "../../battle/directory";
import { MINUTE, SECOND } from "../../ui/time";
import { doubtAbout, isRescan, type Outcome, type Question, wordsFor } from "./arrival";
import { type Booking, book } from "./booking";
import { useGroup } from "./group";

const BOARD_RETURNS_AFTER = 25 * SECOND;

export type Marshal = ReturnType<typeof useMarshal>;

export function useMarshal(ccp: string) {
  const phone = usePhone();
  const scenario = useScenario().id;
  const [, stayInScenario] = useScenarioChoice();
  const group = useGroup(() => phone.now());
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [held, hold] = useState(false);
  const [questions, setQuestions] = useKept<Question[]>(`${ccp}:questions`, []);
  const side = phone.setup.ccps.find(({ id }) => id === ccp)?.side;
  const inTurn = useTurns();
  const manFor = (who?: Picked) => (who ? find(battleThisSecond(phone, scenario), who.subject) : null);

  useEffect(() => {
    if (!outcome || outcome.kind === "question" || held) return;
    const timer = setTimeout(() => setOutcome(null), BOARD_RETURNS_AFTER);
    return () => clearTimeout(timer);
  }, [outcome, held]);

  const show = (next: Outcome | null) => {
    if (!next) return;
    const { call, time, note } = wordsFor(next, manFor(next.who), phone.setup, battleThisSecond(phone, scenario), ccp);
    announce([next.who && `${next.who.name}.`, time ? `${call} ${time}.` : call, note].filter(Boolean).join(" "));
    setOutcome(next);
  };
  const answered = (who: Picked) => setQuestions((open) => open.filter((one) => one.who.subject !== who.subject));
  const bookIn = async (booking: Booking) => {
    const result = await book(phone, scenario, ccp, booking);
    if (!result) return;
    stayInScenario(scenario);
    answered(booking.who);
    if (result.kind === "stay" && !result.again) group.add(booking.who.subject);
    show(result);
  };

  const arrive = async (who: Picked | Unreadable) => {
    if ("fault" in who) return show({ kind: "said", call: who.fault, bad: true, undo: [] });
    const man = manFor(who);
    const at = group.current?.at;
    if (isRescan(man, phone.now()) && man?.stay?.ccp === ccp) return show({ kind: "stay", who, again: true, undo: [] });
    const enemy = man?.side && man.side !== side;
    const doubt = enemy ? null : doubtAbout(man, phone.now());
    if (!doubt) return bookIn({ who, at });
    const question: Question = { kind: "question", who, doubt, at: at ?? phone.now() };
    setQuestions((open) => (open.some((one) => one.who.subject === who.subject) ? open : [...open, question]));
    show(question);
  };

  /** A group is backdated as one. */
  const backdate = async (who: Picked, at: number) => {
    const together = group.current?.subjects.includes(who.subject) ? group.current.subjects : [];
    if (together.length) group.start(at, together);
    for (const subject of [...together.filter((other) => other !== who.subject), who.subject]) {
      const man = find(phone.battle(scenario), subject);
      if (!man?.stay) continue;
      const each = { subject, name: nameOf(man), label: subject.startsWith("~") ? (man.name ?? undefined) : undefined };
      const { arrival } = man.stay;
      const as = phone.actions.findLast(({ id }) => id === arrival)?.as as Booking["as"];
      await bookIn({ who: each, at, as, first: [undoing(arrival)] });
    }
  };

  /** Records something other than an arrival, and says so. */
  const note = async (who: Picked, drafts: Draft[], call: string, small?: string) => {
    const actions = drafts.length ? await save(phone, phone.battle(scenario), drafts) : [];
    if (!actions) return;
    answered(who);
    const undo = actions.filter(({ kind }) => kind !== "undone").map(({ id }) => id);
    show({ kind: "said", who, call, note: small, undo });
  };

  /** Pressed just after the first man was scanned, it takes him in. */
  const toggleGroup = () => {
    if (group.current) return group.end();
    const last = outcome?.kind === "stay" && !outcome.again ? outcome.who : undefined;
    const arrived = manFor(last)?.stay?.arrived_at;
    if (last && arrived && phone.now() - arrived < MINUTE) group.start(arrived, [last.subject]);
    else group.start(phone.now(), []);
  };

  return {
    ccp,
    side,
    outcome,
    questions,
    groupSize: group.current?.subjects.length ?? null,
    toggleGroup,
    show,
    hold,
    close: () => setOutcome(null),
    open: (who: Picked) => show({ kind: "stay", who, again: true, undo: [] }),
    arrive: inTurn(arrive),
    bookIn: inTurn(bookIn),
    backdate: inTurn(backdate),
    note: inTurn(note),
  };
}

/** Runs jobs one after another. Two tags can be in one frame, and each must see what the last one recorded. */
function useTurns() {
  const last = useRef<Promise<unknown>>(Promise.resolve());
  return <Inputs extends unknown[]>(job: (...inputs: Inputs) => Promise<void>) =>
    (...inputs: Inputs) => {
      last.current = last.current.then(() => job(...inputs)).catch(reportError);
    };
}
