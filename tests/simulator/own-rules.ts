/** A second scenario on the same day and phones, under a club's rules, and a third that carries its clocks over. */
import assert from "node:assert/strict";
import type { Draft } from "../../static/src/battle/core/actions";
import { livesLeft } from "../../static/src/battle/features/lives";
import { stateAt } from "../../static/src/battle/replay";
import { type Activity, DAY_MINUTES, type Field, type Step } from "./field";
import { MINUTE, SECOND } from "./world";

const CLUB_RULES = `name = "Three lives"
off = ["airborne"]
[settings]
dead_minutes = 5
lives = 3
bleed_out_minutes = 4
treatments_per_life = 1
anyone_treats = true
return_group = 2
group_wait_minutes = 2
`;
const SETTINGS = { units: "metres", pause_policy: "freeze" };

export class OwnRules implements Activity {
  readonly steps: Step[];
  readonly #scenario: string;
  readonly #next: string;
  /** Few enough that some run out of lives. */
  readonly #players: number;
  #carriedAt = 0;

  constructor(private readonly field: Field) {
    const { weekend, server, world, size } = field;
    const house_rules = server.upload("POST", "/house-rules", "club.toml", Buffer.from(CLUB_RULES)).id;
    const starts_at = new Date(world.now).toISOString();
    const by_side = { axis: { side_lives: Math.ceil(6 * size), dead_minutes: 3 } };
    const settings = { ...SETTINGS, by_side };
    this.#scenario = weekend.api("POST", "/scenarios", { name: "Three lives", starts_at, house_rules, settings }).id;
    this.#next = weekend.addScenario("After lunch");
    this.#players = Math.max(2, 8 * size);
    const steps = [
      ...field.spread(50, () => this.#play(), 8),
      ...field.spread(3, () => this.#pause(), 1),
      ...field.spread(3, () => this.#record("referee", { kind: "scenario_amended", settings: { lives: 2 } }), 1),
      ...field.spread(1, () => this.#carryOver(), 1),
    ];
    // Clocks agree only to a few seconds, so none may be about to end when the boards are compared.
    this.steps = steps.map(([minute, what]) => [(minute * (DAY_MINUTES - 45)) / DAY_MINUTES, what]);
  }

  /** A man is hit and perhaps bandaged, reaches his CCP, or is granted a life. Each post uses a phone of its own. */
  async #play(): Promise<void> {
    const { chance } = this.field.world;
    const players = this.field.weekend.men.slice(0, this.#players);
    const { tag: subject, side } = chance.pick(players);
    if (chance.happens(0.1)) await this.#record("referee", { kind: "life_granted", subject });
    else if (chance.happens(0.6)) await this.#record("marshal", { kind: "arrived", subject, ccp: side }, side);
    else {
      await this.#record("referee", { kind: "hit", subject });
      const medic = chance.pick(this.field.weekend.men.filter((man) => man.side === side)).tag;
      if (chance.happens(0.5)) await this.#record("referee", { kind: "treatment_started", subject, medic });
    }
  }

  async #pause(): Promise<void> {
    await this.#record("marshal", { kind: "paused", reason: "A horse is loose" });
    await this.field.world.pass(MINUTE);
    await this.#record("referee", { kind: "resumed" });
  }

  /** One phone books a man in. A second, which may not have heard of him, carries the clocks. A third may decline to. */
  async #carryOver(): Promise<void> {
    const { world, weekend } = this.field;
    const { tag: subject, side } = weekend.men[this.#players];
    await this.#record("marshal", { kind: "arrived", subject, ccp: side }, side);
    await world.pass(30 * SECOND);
    await this.#record("marshal", { kind: "clocks_carried", scenario: this.#next, from_scenario: this.#scenario });
    this.#carriedAt = world.now;
    if (this.field.meets(0.3)) await this.#record("marshal", { kind: "clocks_cleared", scenario: this.#next });
    // Nobody treats this man, so each full day has one who bleeds out.
    if (this.field.full) await this.#record("referee", { kind: "hit", subject: weekend.men[this.#players + 1].tag });
  }

  /** Every phone agrees with the server on who is out, on each man's lives, and on the clocks that were carried. */
  check(): void {
    const { weekend, phones, world } = this.field;
    const afterCarry = this.#carriedAt + MINUTE;
    const [men, carried] = [weekend.stateAt(world.now, this.#scenario), weekend.stateAt(afterCarry, this.#next)].map(
      ({ subjects }) => subjects,
    );
    const lives = Object.fromEntries(men.map(({ tag, status, lives_left }) => [tag, [status, lives_left]]));
    const clocks = Object.fromEntries(carried.map(({ tag, due_at }) => [tag, due_at && Date.parse(due_at)]));
    for (const phone of phones.flatMap(({ tabs }) => tabs)) {
      const { name } = phone.identity;
      const battle = phone.battle(this.#scenario);
      const own = [...battle.subjects.values()].map((man) => [man.tag, [man.status, livesLeft(battle, man)]]);
      assert.deepEqual(Object.fromEntries(own), lives, `${name} counts other lives`);
      const { subjects } = stateAt(phone.setup, this.#next, phone.actions, afterCarry);
      const ownClocks = [...subjects.values()].map(({ tag, due_at }) => [tag, due_at]);
      assert.deepEqual(Object.fromEntries(ownClocks), clocks, `${name} carries other clocks`);
    }
    world.count("men out", men.filter(({ status }) => status === "out").length);
    world.count("men bled out", men.filter(({ status }) => status === "walking").length);
    world.count("clocks carried", carried.filter(({ status }) => status === "at_ccp").length);
  }

  #record(role: string, draft: Draft, ccp?: string) {
    const { field } = this;
    return field.record(field.world.chance.pick(field.withRole(role, ccp)), [{ scenario: this.#scenario, ...draft }]);
  }
}
