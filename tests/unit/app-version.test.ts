import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { appVersion } from "../../static/app-version.mjs";

test("a change to any of a rulebook's files, however deep, gives phones a new cache", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "rulebooks-"));
  context.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "tmhs"));
  const files = ["field.html", "tmhs.toml", "tmhs/assault.toml", "tmhs/guns.csv"].map((name) => join(folder, name));
  for (const file of files) writeFileSync(file, "before");
  const version = () => appVersion(["/static/field.js"], join(folder, "field.html"), folder);

  assert.equal(version(), version());
  for (const file of files) {
    const before = version();
    writeFileSync(file, "after");
    assert.notEqual(version(), before, file);
  }
});
