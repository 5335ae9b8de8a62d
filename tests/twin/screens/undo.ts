/** Answers `test_undo.py`: makes the screens' taps on a phone that keeps its log in memory. */

import { readFileSync } from "node:fs";
import { find } from "../../../static/src/battle/core/aliases";
import { isReferee, postOf } from "../../../static/src/battle/core/posts";
import { refusal } from "../../../static/src/battle/permissions";
import { stateAt } from "../../../static/src/battle/replay";
import { activeActions, undoDraft, undoneIds, withScenario } from "../../../static/src/components/recording/drafts";
import { endOfPlayQuestion } from "../../../static/src/components/recording/end-of-play";
import { describeReversal, reversalOf } from "../../../static/src/components/recording/undo/index";
import { overrideDrafts, rulingDrafts } from "../../../static/src/components/rulings/records";
import { clockTime } from "../../../static/src/lib/time";
import { recordActions } from "../../../static/src/phone/recording";
import { withoutSuperseded } from "../../../static/src/phone/taps";
import { offeredCorrections } from "../../../static/src/screens/ccp/arrival";
import { planBooking } from "../../../static/src/screens/ccp/booking";
import { draftsFor } from "../../../static/src/screens/ccp/corrections";
import { backdateDrafts, lostClocks } from "../../../static/src/screens/clocks/changes";
import { clockChangeMessages } from "../../../static/src/session/clock-changes";
import { Chance, MINUTE, SECOND } from "../../simulator/world";

const CCP = "allied";

class Phone {
  identity;
  store = { platform: { randomBytes: (length) => this.chance.bytes(length) } };
  #meta;

  constructor(
    public setup,
    public actions,
    public now,
    device,
    public chance = new Chance(0),
  ) {
    this.identity = { device, ...postOf(device) };
    this.#meta = { identity: this.identity, clock: { offset: 0 }, counts: {}, key: "00" };
  }

  get battle() {
    return stateAt(this.setup, "battle", this.actions, this.now);
  }

  /** Gives the records, and lets a second pass. */
  tap(drafts) {
    const { battle } = this;
    const change = { meta: Object.assign(this.#meta, { wallClock: this.now }), add() {} };
    const stamps = drafts.map((draft) => withScenario(battle, draft));
    const made = recordActions(change, stamps, this.store.platform);
    this.actions = [...this.actions, ...made];
    this.now += SECOND;
    return made;
  }

  /** Gives what the screen says. */
  undo({ id }) {
    const reversal = reversalOf(this, this.battle, id);
    if (reversal.obstacle) return reversal.obstacle;
    this.tap(reversal.drafts);
    return describeReversal(this.setup, this.battle, reversal);
  }

  scan(subject, at) {
    const who = { subject, label: subject.startsWith("~") ? "Ginger" : undefined };
    const { drafts, objection, again } = planBooking(this, this.battle, CCP, { who, at });
    const made = this.tap(drafts);
    return { kind: objection ? "refused" : "stay", who, objection, again, tap: made[0].id, made };
  }

  offers(outcome) {
    return offeredCorrections(outcome, find(this.battle, outcome.who.subject), CCP, isReferee(this.identity.role));
  }

  correct({ who, objection }, kind, minutes, group) {
    const { battle } = this;
    const at = kind === "earlier" ? find(battle, who.subject).stay.arrived_at - minutes * MINUTE : objection?.at;
    const { drafts, remark } = draftsFor({ phone: this, battle, ccp: CCP }, who, { kind, at }, group);
    const made = this.tap(drafts);
    return { kind: kind === "ammo_run" ? "said" : "stay", who, tap: made[0]?.id, made, remark };
  }

  rule(subject, outcome) {
    return this.tap(rulingDrafts({ ruling: "vehicle-kill", situation: {}, subject }, { outcome }));
  }

  override(ruled, outcome) {
    return this.tap(overrideDrafts(ruled, { outcome, reason: "Seen" }, this.actions, activeActions(this.actions)));
  }

  standing(...kinds) {
    return activeActions(this.actions).filter((one) => kinds.includes(one.kind) && one.scenario === "battle");
  }
}

/** Every run of up to three corrections that the screen offers after a scan, and then Undo back to the start. */
function corrections({ setup, actions, now, device, men }) {
  const runs = [];
  const explore = (path) => {
    const phone = new Phone(setup, actions, now, device);
    let outcome = men.map((man) => phone.scan(man, now)).at(-1);
    const taps = [];
    for (const [kind, minutes] of path) {
      const before = phone.actions.length;
      outcome = phone.correct(outcome, kind, minutes, men.length > 1 ? men : []);
      taps.push({ before, last: outcome.made.at(-1) });
    }
    const [next, length] = [phone.offers(outcome), phone.actions.length];
    const undos = taps
      .reverse()
      .map(({ before, last }) => ({ before, said: phone.undo(last), after: phone.actions.length }));
    if (path.length)
      runs.push({ path, remark: outcome.remark ?? null, length, undos, log: phone.actions, now: phone.now });
    const steps = next.flatMap((kind) => (kind === "earlier" ? [2, 9] : [0]).map((minutes) => [kind, minutes]));
    if (path.length < 3) for (const step of steps) explore([...path, step]);
  };
  explore([]);
  return runs;
}

/** The taps that make or undo several records, and a plain tap for any of `drafts`. */
function everyTap(phone, drafts) {
  const { chance } = phone;
  const some = (things) => (things.length ? [chance.pick(things)] : []);
  const men = () => [...phone.battle.subjects.values()];
  const outcome = () => chance.pick(["kill", "kill", "driven_off", "no_effect"]);
  const corrected = (kind) => () => {
    const refusals = phone.battle.conflicts.filter(({ code, ccp }) => code === "enemy_ccp" && ccp === CCP);
    const outcomes = [
      ...men().map(({ tag }) => ({ kind: "stay", who: { subject: tag }, tap: "made" })),
      ...refusals.map((objection) => ({ kind: "refused", who: { subject: objection.subject }, objection })),
    ];
    const group = men().flatMap(({ tag }) => (chance.happens(0.7) ? tag : []));
    const open = outcomes.filter((one) => phone.offers(one).includes(kind));
    return some(open).flatMap((one) => phone.correct(one, kind, chance.pick([1, 3, 15]), group).made);
  };
  return {
    plain: () => phone.tap(drafts.splice(0, 1)),
    several: () => phone.tap(drafts.splice(0, 3)),
    scan: () => phone.scan(chance.pick(men()).tag).made,
    ...Object.fromEntries(
      ["prisoner", "earlier", "ammo_run", "wrong_side", "allow"].map((kind) => [kind, corrected(kind)]),
    ),
    rule: () => phone.rule(chance.pick(["Sherman", "Hanomag"]), outcome()),
    crew: () => phone.tap([{ kind: "sent_to_ccp", subject: chance.pick(men()).tag, reason: "aboard" }]),
    override: () => some(phone.standing("ruled")).flatMap((ruled) => phone.override(ruled, outcome())),
    backdate: () =>
      some(phone.standing("captured", "treatment_started")).flatMap((start) =>
        phone.tap(backdateDrafts(start, Date.parse(start.at) - 2 * MINUTE)),
      ),
    reopen: () => phone.tap(phone.standing("scenario_ended").map(({ id }) => undoDraft(id))),
  };
}

/** Makes and undoes each draft. Then taps at random, and now and then undoes the last few, each from any one of its records. */
function anything({ setup, actions, now, seed, drafts, turns }) {
  const phone = new Phone(setup, actions, now, "organiser..A", new Chance(seed));
  const { chance } = phone;
  const allowed = drafts.filter((draft) => !refusal(phone.identity, draft));
  const taps = Object.entries(everyTap(phone, [...allowed]));
  const [made, undos] = [[], []];
  for (let turn = -allowed.length; turn < turns; turn++) {
    phone.now += chance.pick([0, 0, MINUTE]);
    const [name, tap] =
      turn < 0 ? ["plain", () => phone.tap([allowed.at(turn)])] : chance.happens(0.3) ? taps[0] : chance.pick(taps);
    const before = phone.actions.length;
    const records = tap();
    if (records.length) made.push({ name, before, records });
    while (made.length && (turn < 0 || chance.happens(turn === turns - 1 ? 0.9 : 0.25))) {
      const { records, ...last } = made.pop();
      const said = phone.undo(chance.pick(records));
      undos.push({
        ...last,
        kinds: records.map(({ kind }) => kind),
        said,
        after: phone.actions.length,
        now: phone.now,
      });
    }
  }
  return { undos, log: phone.actions };
}

/** Each step is a method of the phone and its arguments, in which `{made: n}` is the first record of step n. */
function story({ setup, actions, now, device, steps }) {
  const phone = new Phone(setup, actions, now, device);
  const made = [];
  const time = (at) => clockTime(at, setup.event.timezone);
  return steps.map(([method, ...given]) => {
    const before = phone.battle;
    const result = phone[method](...given.map((one) => (one?.made === undefined ? one : made[one.made])));
    made.push((result.made ?? result)[0]);
    const { battle } = phone;
    return {
      said: typeof result === "string" ? result : (result.remark ?? null),
      statuses: Object.fromEntries([...battle.subjects].map(([id, { status }]) => [id, status])),
      lines: withoutSuperseded(phone.actions, undoneIds(phone.actions)).filter(({ kind }) => kind !== "undone").length,
      news: clockChangeMessages(before, battle, device, time),
      lost: lostClocks(phone, battle).map(({ man, pause }) => [man.id, Boolean(pause)]),
    };
  });
}

function questions({ setup, actions, now, taps }) {
  const battle = stateAt(setup, "battle", actions, now);
  return taps.map((drafts) => endOfPlayQuestion(setup, battle, drafts)?.title ?? null);
}

const { job, each } = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(each.map({ corrections, anything, story, questions }[job])));
