import { nameOf, type Subject } from "../../battle";
import { useRecord } from "../recording/use-record";

/** Records `life_granted`, with words that say what it did. */
export function useGrantLife() {
  const record = useRecord();
  return (man: Subject) =>
    record(
      { kind: "life_granted", subject: man.tag },
      `${nameOf(man)} ${man.status === "out" ? "is granted a life, and is ready" : "has one more life"}.`,
    );
}
