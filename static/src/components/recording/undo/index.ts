// All that Undo needs, as one file that loads when it is first pressed.
export { reversalOf } from "./reversal";
export { describeReversal } from "./words";
