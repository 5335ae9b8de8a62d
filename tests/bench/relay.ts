/** Prints the figures for `relay.py`. */
import { encode } from "uqr";
import { FRAMES_A_SECOND, FrameEncoder } from "../../static/src/phone/relay/frames";
import { Chance } from "../simulator/world";
import { framesShown, twoHundredRecords } from "./relay-trials";

const TRIALS = 500;
const chance = new Chance(0);
const shown = Array.from({ length: TRIALS }, () => framesShown(twoHundredRecords(chance), chance));
const encoder = new FrameEncoder(JSON.stringify(twoHundredRecords(chance)));
const { version } = encode(encoder.frame(0, 0), { ecc: "L" });
console.log(JSON.stringify({ shown, frames_a_second: FRAMES_A_SECOND, blocks: encoder.blocks, version }));
