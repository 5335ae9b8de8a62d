/** A second scenario on the same day and phones, with limited lives, bleeding out and rules by side. */
import assert from "node:assert/strict";
import type { Draft } from "../../static/src/battle/core/actions";
import { livesLeft } from "../../static/src/battle/features/lives";
import type { Field } from "./field";

const SETTINGS = {
  dead_minutes: 5,
  lives: 3,
  bleed_out_minutes: 4,
  treatments_per_life: 1,
  anyone_treats: true,
  by_side: { axis: { lives: null, side_lives: 6, dead_minutes: 3 } },
};
const PLAYERS = 8;

export class OwnRules {
  readonly #scenario: string;

  constructor(private readonly field: Field) {
    const starts_at = new Date(field.world.now).toISOString();
    this.#scenario = field.weekend.api("POST", "/scenarios", { name: "Three lives", starts_at, settings: SETTINGS }).id;
  }

  /** A man is hit and perhaps bandaged, reaches his CCP, or is granted a life. Each post uses a phone of its own. */
  async play(): Promise<void> {
    const { field } = this;
    const { chance } = field.world;
    const players = field.weekend.men.slice(0, PLAYERS);
    const { tag, side } = chance.pick(players);
    const by = (role: string, draft: Draft, ccp?: string) =>
      field.record(chance.pick(field.withRole(role, ccp)), [{ ...draft, scenario: this.#scenario, subject: tag }]);
    if (chance.happens(0.1)) await by("referee", { kind: "life_granted", subject: tag });
    else if (chance.happens(0.6)) await by("marshal", { kind: "arrived", subject: tag, ccp: side }, side);
    else {
      await by("referee", { kind: "hit", subject: tag });
      const medic = chance.pick(players.filter((man) => man.side === side)).tag;
      if (chance.happens(0.5)) await by("referee", { kind: "treatment_started", subject: tag, medic });
    }
  }

  /** Every phone agrees with the server on who is out, and on each man's lives. */
  check(): void {
    const { server, phones, world } = this.field;
    const at = new Date(world.now).toISOString();
    const men: { tag: string; status: string; lives_left: number | null }[] = server.api(
      "GET",
      `/scenarios/${this.#scenario}/state?at=${at}`,
    ).subjects;
    const expected = Object.fromEntries(men.map(({ tag, status, lives_left }) => [tag, [status, lives_left]]));
    for (const phone of phones.flatMap(({ tabs }) => tabs)) {
      const battle = phone.battle(this.#scenario);
      const own = [...battle.subjects.values()].map((man) => [man.tag, [man.status, livesLeft(battle, man)]]);
      assert.deepEqual(Object.fromEntries(own), expected, `${phone.identity.name} counts other lives`);
    }
    world.count("men out", men.filter(({ status }) => status === "out").length);
  }
}
