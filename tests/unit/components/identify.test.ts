import assert from "node:assert/strict";
import { test } from "node:test";
import { newSubject } from "../../../static/src/battle/core/subjects";
import { namedBy, search, withoutTag } from "../../../static/src/components/subjects/identify";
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

test("a new man with no tag never gets a name that is in use", () => {
  const labels = ["Dutch visitor", "ginger", "Tom Muller", ""].map((name) => withoutTag(battle, "No tag", name).label);
  assert.deepEqual(labels, ["Dutch visitor", "ginger 2", "Tom Muller 2", "No tag 2"]);
});
