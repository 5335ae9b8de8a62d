import assert from "node:assert/strict";
import { test } from "node:test";
import { outlineOf } from "../../../static/src/battle/schedule";
import { Log } from "../../../static/src/phone/storage/log";
import type { LogEntry, Page } from "../../../static/src/phone/storage/pages";
import { Chance } from "../../simulator/world";

const KINDS = [...Array(40).fill("arrived"), "undone", "scenario_started", "scenario_ended"];

function record(id: number, kind = "arrived", scenario = "saturday"): LogEntry {
  return { body: JSON.stringify({ id: `id-${id}`, kind, scenario }), mac: null, source: "server", epoch: "one" };
}

/** A log and its storage, changed as a store changes them. */
class Stored {
  readonly pages = new Map<number, Page>();
  log = new Log();

  /** Gives the pages that it wrote. */
  change(entries: [number, LogEntry][]): Page[] {
    const written = this.log.pagesFor(new Map(entries)).sort((one, other) => one.number - other.number);
    for (const page of written) this.pages.set(page.number, page);
    for (const [position, entry] of entries) this.log.put(position, entry);
    return written;
  }

  reopened(damage = (page: Page) => page): Log {
    const log = new Log();
    for (const [, page] of [...this.pages].sort(([one], [other]) => one - other)) log.take(damage(page));
    return log;
  }
}

const positions = (held: { position: number }[]) => held.map(({ position }) => position).sort();

/** What the first screen asks. */
const glance = (log: Log, epoch: string, from: number) => ({
  length: log.length,
  excluded: log.excluded,
  outline: outlineOf(log.outline),
  unsent: positions(log.unsent(epoch)),
  rejected: positions(log.rejected(epoch)),
  latest: log.slice(from),
});

test("a cold start opens no sealed page behind its checkpoint, and a restored server opens them all", () => {
  const stored = new Stored();
  stored.change(Array.from({ length: 450 }, (_, id) => [id, record(id, id === 7 ? "scenario_started" : "arrived")]));
  stored.change([[450, { ...record(450), source: "own", epoch: undefined }]]);
  const unreadable = (page: Page) => (page.number < 3 ? { ...page, entries: "unreadable" } : page);

  const seen = glance(stored.reopened(unreadable), "one", 390);
  assert.deepEqual(
    [seen.length, seen.unsent, seen.latest.length, seen.outline.map(({ id }) => id)],
    [451, [450], 61, ["id-7", "id-450"]],
  );
  assert.equal(stored.reopened().unsent("two").length, 451);
});

test("a record with a new id opens no sealed page, and one with a given id looks for its copies", () => {
  const stored = new Stored();
  stored.change(Array.from({ length: 250 }, (_, id) => [id, record(id)]));
  const unreadable = (page: Page) => (page.seal ? { ...page, entries: "unreadable" } : page);
  const numbers = (pages: Page[]) => pages.map(({ number }) => number).sort();

  assert.deepEqual(numbers(stored.reopened(unreadable).pagesFor(new Map([[250, record(250)]]), new Set([250]))), [2]);
  assert.deepEqual(numbers(stored.reopened().pagesFor(new Map([[250, record(7)]]), new Set())), [0, 2]);
});

test("a log that is partly unopened answers as one that has held every record all along", () => {
  let sealed = 0;
  for (let seed = 0; seed < 12; seed++) {
    const chance = new Chance(seed);
    const stored = new Stored();
    const whole = new Log();
    let otherTab = new Log();
    let epoch = "one";
    for (let step = 0; step < 40; step++) {
      if (chance.happens(0.02)) epoch += " restored";
      const entries = new Map<number, LogEntry>();
      const fates = [{ epoch: undefined }, { rejection: { message: "No.", under: epoch } }, { listed: true }];
      for (const { position, entry } of whole.unconfirmed(epoch)) {
        if (chance.happens(0.8)) entries.set(position, { ...entry, epoch, rejection: undefined });
      }
      if (whole.length && chance.happens(0.2)) {
        const { position, entry } = chance.pick(whole.held);
        entries.set(position, { ...entry, ...chance.pick(fates) });
      }
      for (let position = whole.length, left = chance.between(0, 60); left > 0; position++, left--) {
        const id = chance.happens(0.004) ? chance.between(0, position) : position;
        const entry = record(id, chance.pick(KINDS), chance.pick(["saturday", "sunday"]));
        const source = chance.pick(["own", "carried", "server"] as const);
        entries.set(position, { ...entry, source, epoch, ...(chance.happens(0.03) && chance.pick(fates)) });
      }
      for (const page of stored.change([...entries])) otherTab.take(page);
      for (const [position, entry] of entries) whole.put(position, entry);

      const from = chance.between(Math.max(0, whole.length - 150), whole.length);
      const expected = { ...glance(whole, epoch, from), outline: outlineOf(whole.actions) };
      for (const log of [stored.log, otherTab, stored.reopened()]) assert.deepEqual(glance(log, epoch, from), expected);
      if (chance.happens(0.3)) stored.log = stored.reopened();
      if (chance.happens(0.1)) otherTab = stored.reopened();
      otherTab.openAhead(chance.between(0, 1));
    }
    for (const log of [stored.log, otherTab, stored.reopened()]) assert.deepEqual(log.actions, whole.actions);
    sealed += [...stored.pages.values()].filter(({ seal }) => seal).length;
  }
  assert.ok(sealed > 40, `Only ${sealed} pages were sealed`);
});
