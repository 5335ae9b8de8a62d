/** What a referee has entered towards a ruling. It is stored across screens, and clearing it can be undone. */

import { useBattle, useScenarioState } from "../../session";
import { Button } from "../../ui";

interface Entered<T> {
  value: T;
  /** The action that recorded it just as it stands. */
  recorded?: string;
}

interface StoredTally<T> {
  current?: Entered<T>;
  cleared?: Entered<T>;
}

export interface Tally<T> {
  value: T;
  change(changes: Partial<T>): void;
  /** The action that recorded it, unless that has been undone. */
  recorded: string | undefined;
  markRecorded(action: string): void;
  begun: boolean;
  clear(): void;
  /** Null if there is nothing to bring back. */
  restore: (() => void) | null;
}

export function useTally<T extends object>(key: string, blank: T): Tally<T> {
  const [{ current, cleared }, set] = useScenarioState<StoredTally<T>>(`tally:${key}`, {});
  const { rulings } = useBattle();
  const valueIn = (kept: StoredTally<T>) => ({ ...blank, ...kept.current?.value });
  return {
    value: valueIn({ current }),
    change: (changes) => set((kept) => ({ current: { value: { ...valueIn(kept), ...changes } } })),
    recorded: rulings.findLast(({ action }) => action === current?.recorded)?.action,
    markRecorded: (recorded) => set((kept) => ({ current: { value: valueIn(kept), recorded } })),
    begun: current !== undefined,
    clear: () => set({ cleared: current }),
    restore: cleared ? () => set({ current: cleared }) : null,
  };
}

export function ClearButton({ tally }: { tally: Pick<Tally<object>, "begun" | "clear" | "restore"> }) {
  return (
    <Button small disabled={!tally.begun && !tally.restore} onClick={tally.restore ?? tally.clear}>
      {tally.restore ? "Last one" : "New"}
    </Button>
  );
}
