// Checks the role and the rules before recording, and asks the user about any objection.
import { type Conflict, type Draft, find, nameOf, refusal, STATUS_WORDS, type State, type Subject } from "../../battle";
import { clockTime } from "../../lib/time";
import type { Phone } from "../../phone/phone";
import { describeAuthor, isRefereesPhone, postOfPhone } from "../../session/roles";
import { previewDrafts } from "./drafts";
import { endOfPlayQuestion } from "./end-of-play";
import { showObjection } from "./objection";

/** Objections that depend on a man's last recorded status, which may be out of date. */
const STATUS_OBJECTIONS = [
  "hit_at_ccp",
  "hit_prisoner",
  "capture_casualty",
  "treat_at_ccp",
  "treat_walker",
  "bled_out",
  "treat_prisoner",
];

interface Prechecked {
  drafts: Draft[];
  /** Said in place of the screen's own words, when the record will have no effect yet. */
  caveat?: string;
}

/** Null if they are not to be recorded. The user has then been told why. */
export async function precheck(phone: Phone, battle: State, drafts: Draft[]): Promise<Prechecked | null> {
  if (drafts.some((draft) => refusal(postOfPhone(phone), draft))) {
    await showObjection({
      title: "Not recorded",
      message: "This phone's post cannot record that.",
      next: "Ask a referee.",
    });
    return null;
  }
  const question = endOfPlayQuestion(phone.setup, battle, drafts);
  if (question && !(await showObjection(question))) return null;
  const { refusals, questions } = previewDrafts(phone, battle, drafts);
  const [objection] = [...refusals, ...questions];
  if (!objection || (!refusals.length && drafts.every(({ override }) => override))) return { drafts };
  const seenElsewhere = subjectLastSeenElsewhere(phone, battle, objection, drafts);
  if (seenElsewhere) return askIfBackInPlay(phone, seenElsewhere, objection, drafts);
  const overridable = objection.can_stand && isRefereesPhone(phone);
  const reply = await showObjection({ title: "The rules say no", ...objection, overridable });
  return reply && "override" in reply ? overridden(drafts, reply.override) : null;
}

const overridden = (drafts: Draft[], override: string) => ({ drafts: drafts.map((draft) => ({ ...draft, override })) });

function subjectLastSeenElsewhere(phone: Phone, battle: State, { code, subject }: Conflict, drafts: Draft[]) {
  const named = code === "medic_out" ? drafts.at(-1)?.medic : STATUS_OBJECTIONS.includes(code) && subject;
  const man = typeof named === "string" ? find(battle, named) : null;
  const away = man?.status === "removed" || man?.status === "off_field";
  return man?.cause && !away && man.cause_device !== phone.identity.device ? man : null;
}

async function askIfBackInPlay(phone: Phone, man: Subject, objection: Conflict, drafts: Draft[]) {
  const seen = clockTime(man.since ?? phone.now(), phone.setup.event.timezone);
  const reply = await showObjection({
    title: "Is he back in play?",
    message: `${nameOf(man)}: ${STATUS_WORDS[man.status]} at ${seen}, according to ${describeAuthor(phone, man.cause_device)}.`,
    next: `That may be old news. If it still holds: ${objection.next}`,
    rule: objection.rule,
    answers: ["Yes, he is back in play"],
  });
  if (!reply) return null;
  if (isRefereesPhone(phone)) return overridden(drafts, `Seen back in play since the record of ${seen}.`);
  return { drafts, caveat: "Recorded for a referee to confirm. Until then, time him with No tag." };
}
