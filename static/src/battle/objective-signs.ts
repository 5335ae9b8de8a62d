/** The QR code on the sign at an objective. `battle/objective_signs.py` makes the same code for the printer. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export function signCode(tagPrefix: string, objectiveId: string): string {
  const hash = bytesToHex(sha256(utf8ToBytes(`${tagPrefix} ${objectiveId}`)));
  return `S${tagPrefix}${hash.slice(0, 10).toUpperCase()}`;
}
