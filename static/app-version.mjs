import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

/** Names the phones' cache: a hash of the names that hold a content hash, and of the files whose names do not. */
export function appVersion(names, files) {
  const hash = createHash("sha256").update(names.join());
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest("hex").slice(0, 12);
}
