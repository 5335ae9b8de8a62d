import type { Bundle } from "../../phone/relay/bundle";
import { FrameEncoder } from "../../phone/relay/frames";

const QUICK_SECONDS = 15;

/** Whether two people would stand there for long enough to scan it. */
export const isQuick = (bundle: Bundle) => new FrameEncoder(JSON.stringify(bundle)).seconds <= QUICK_SECONDS;
