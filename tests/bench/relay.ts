/** Prints the figures for `relay.py`. */
import { encode } from "uqr";
import { Broadcast, FRAMES_A_SECOND } from "../../static/src/phone/relay/frames";
import { Chance } from "../simulator/world";
import { framesShown, twoHundredRecords } from "./relay-trials";

const TRIALS = 500;
const chance = new Chance(0);
const shown = Array.from({ length: TRIALS }, () => framesShown(twoHundredRecords(chance), chance));
const broadcast = new Broadcast(JSON.stringify(twoHundredRecords(chance)));
const { version } = encode(broadcast.frame(0, 0), { ecc: "L" });
console.log(JSON.stringify({ shown, frames_a_second: FRAMES_A_SECOND, blocks: broadcast.blocks, version }));
