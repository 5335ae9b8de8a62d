import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Names the phones' cache: a hash of the cached files' names, the page, and all that the rule reference is made from. */
export function appVersion(cached, page, rulebooks) {
  const sources = readdirSync(rulebooks, { recursive: true }).filter((name) => /\.(toml|csv|py)$/.test(name));
  const hash = createHash("sha256").update(cached.join());
  for (const path of [page, ...sources.sort().map((name) => join(rulebooks, name))]) hash.update(readFileSync(path));
  return hash.digest("hex").slice(0, 12);
}
