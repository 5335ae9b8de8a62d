import assert from "node:assert/strict";
import { test } from "node:test";
import { newSubject } from "../../../static/src/battle/core/subjects";
import { namedBy, numberedBy, search, withoutTag } from "../../../static/src/components/subjects/by-name";
import { unregistered } from "../../../static/src/components/subjects/identify";
import { matchesQuery } from "../../../static/src/components/text-search";
import names from "../../data/cases/names.json";

const MEN = ["Tom Hale", "Tom Müller", "Sam Miller", "Sam Miller", "Ginger", "Ginger Baker", "No tag 1"];
const subjects = MEN.map((name, place) => ({ ...newSubject(`tag${place}`, null), name, unit: "Easy" }));
const battle = { subjects: new Map(subjects.map((man) => [man.id, man])) };

test("the name search agrees with the server's on every case", () => {
  assert.ok(names.cases.length > 0);
  assert.deepEqual(
    names.cases.filter(({ text, query, found }) => matchesQuery(text, query) !== found),
    [],
  );
});

test("a typed name stands for a man only if it can be nobody else", () => {
  const meant = (query) => namedBy(search(battle, query), query)?.name;
  assert.deepEqual(["tom  hale", "Hale", "muller tom", "GINGER"].map(meant), [
    "Tom Hale",
    "Tom Hale",
    "Tom Müller",
    "Ginger",
  ]);
  assert.deepEqual(["Tom", "Sam Miller", "Hal", "Easy", "Dutch visitor", ""].filter(meant), []);
});

test("part of a nickname stands for nobody", () => {
  const men = [{ ...newSubject("~ABCDEF", null), name: "Big Dave" }];
  assert.deepEqual([namedBy(men, "big dave"), namedBy(men, "Dave")], [men[0], null]);
});

test("digits that are typed as a name are a number", () => {
  const [setup, empty] = [
    { local: {}, people: [], spares: [] },
    { subjects: new Map(), aliases: { ids: new Map() } },
  ];
  const meant = (typed) => numberedBy(setup, empty, typed)?.subject;
  assert.deepEqual(["12", "#012", "Tom 2", "#", ""].map(meant), ["#12", "#12", undefined, undefined, undefined]);
});

test("a number is said to be off the roster, except where phones run an event with no names", () => {
  const said = (setup) => unregistered({ people: [], spares: [], ...setup }, "#7").name;
  assert.deepEqual([{}, { local: {}, people: [{}] }, { local: {} }].map(said), [
    "7 (not on the roster)",
    "7 (not on the roster)",
    "7",
  ]);
});

test("a new man with no tag never gets a name that is in use", () => {
  const labels = ["Dutch visitor", "ginger", "Tom Muller", ""].map((name) => withoutTag(battle, "No tag", name).label);
  assert.deepEqual(labels, ["Dutch visitor", "ginger 2", "Tom Muller 2", "No tag 2"]);
});
