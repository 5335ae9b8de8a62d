import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { appVersion } from "../../static/app-version.mjs";

test("a change to a script's name, a page or an icon gives phones a new cache", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "app-version-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const files = ["field.html", "icon.svg"].map((name) => join(folder, name));
  for (const file of files) writeFileSync(file, "before");
  const version = (script = "field-A.js") => appVersion([script], files);

  assert.equal(version(), version());
  assert.notEqual(version("field-B.js"), version());
  for (const file of files) {
    const before = version();
    writeFileSync(file, "after");
    assert.notEqual(version(), before, file);
  }
});
