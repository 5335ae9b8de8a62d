/** The twin's answers on everything that a phone checks without replaying. */

import { readFileSync } from "node:fs";
import type { Action } from "../../../static/src/battle/core/actions";
import { postOf } from "../../../static/src/battle/core/posts";
import { publicForm } from "../../../static/src/battle/core/privacy";
import { numberKey, readTag } from "../../../static/src/battle/core/tags";
import { refusal } from "../../../static/src/battle/permissions";
import { endOfDay, formatTime, parseTime } from "../../../static/src/fields/times";

const asked = JSON.parse(readFileSync(0, "utf8"));
const answers = {
  codes: asked.codes.map((code: string) => readTag(code, "ABCD")),
  numbers: asked.numbers.map(numberKey),
  times: asked.times.map((text: string) => formatTime(parseTime(text))),
  midnights: asked.midnights.map(([at, zone]: string[]) => formatTime(endOfDay(parseTime(at), zone))),
  devices: asked.devices.map(postOf),
  refusals: asked.actions.map((action: Action) => refusal({ role: "marshal", ccp: "allied" }, action)),
  public: asked.actions.map(publicForm),
};
process.stdout.write(JSON.stringify(answers));
