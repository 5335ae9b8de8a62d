/** Notices to staff, closed incidents, pauses with reasons, and a scenario that carries its clocks from another. */
import assert from "node:assert/strict";
import { isReferee } from "../../static/src/battle/core";
import { unseenMessages } from "../../static/src/components/staff/messages";
import type { Field } from "./field";
import { SECRET } from "./scoring";

export class StaffNews {
  readonly #next: string;

  constructor(private readonly field: Field) {
    const starts_at = new Date(field.world.now).toISOString();
    this.#next = field.weekend.api("POST", "/scenarios", { name: "Carried on", starts_at }).id;
  }

  /** A referee sends a notice or closes an incident, and some phone marks its notices as seen. */
  async play(): Promise<void> {
    const { field } = this;
    const { chance } = field.world;
    const referee = chance.pick(field.withRole("referee"));
    const audience = chance.pick([undefined, "referee", "marshal"] as const);
    // `checkScores` fails if the secret reaches any other role.
    await field.record(referee, [
      { kind: "staff_message_sent", audience, text: audience === "referee" ? SECRET : "Lunch" },
    ]);
    const incident = referee.app.actions.findLast(({ kind }) => kind === "incident");
    if (incident) await field.record(referee, [{ kind: "incident_closed", incident: incident.id }]);
    const reader = chance.pick(field.phones);
    await field.takeOut(reader);
    const unseen = unseenMessages(reader.app, reader.app.battle(this.#next));
    await field.record(
      reader,
      unseen.map(({ id }) => ({ kind: "staff_message_seen", message: id })),
    );
  }

  /** Two marshals answer differently. Every phone stays on the first scenario, so its later arrivals are carried too. */
  async carry(): Promise<void> {
    const { field } = this;
    const scenario = this.#next;
    await field.record(field.withRole("marshal", "allied")[0], [{ kind: "clocks_cleared", scenario }]);
    for (const marshal of field.withRole("marshal", "axis")) {
      await field.record(marshal, [{ kind: "clocks_carried", scenario, from_scenario: field.weekend.scenario }]);
      await field.record(marshal, [{ kind: "paused", scenario, reason: "Lunch" }]);
    }
  }

  check(): void {
    const { server, phones, world, weekend } = this.field;
    const state = server.api("GET", `/scenarios/${this.#next}/state?at=${new Date(world.now).toISOString()}`);
    const waiting = (men: { tag: string; status: string; due_at: string | number | null }[]) =>
      Object.fromEntries(
        men.filter(({ status }) => status === "at_ccp").map((man) => [man.tag, +new Date(man.due_at)]),
      );
    const carried = waiting(state.subjects);
    assert.deepEqual(carried, waiting(weekend.stateAt(world.now).subjects), "A carried clock has another time");
    const receipts = (messages: { id: string; to: string | null; seen_by: string[] }[], all: boolean) =>
      messages.filter(({ to }) => all || to !== "referee").map(({ id, seen_by }) => [id, seen_by]);
    for (const phone of phones.flatMap(({ tabs }) => tabs)) {
      const { name, role } = phone.identity;
      const battle = phone.battle(this.#next);
      assert.deepEqual(waiting([...battle.subjects.values()]), carried, `${name} carries other clocks`);
      assert.deepEqual(receipts(battle.staff_messages, true), receipts(state.staff_messages, isReferee(role)), name);
      assert.equal(battle.pauses.at(-1)?.reason, state.pause_reason);
    }
    world.count("clocks carried", Object.keys(carried).length);
    world.count("notices seen", state.staff_messages.filter(({ seen_by }) => seen_by.length).length);
  }
}
