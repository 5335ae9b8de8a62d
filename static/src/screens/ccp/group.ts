import { useKept } from "../../app/kept";
import { MINUTE } from "../../ui/time";

const LAPSES_AFTER = 2 * MINUTE;

interface Group {
  at: number;
  lastScan: number;
  subjects: string[];
}

const fresh = (group: Group | null, now: number) => (group && now - group.lastScan < LAPSES_AFTER ? group : null);

/** Men who arrive together share the first one's time. A group that is forgotten lapses by itself. */
export function useGroup(now: () => number) {
  const [kept, keep] = useKept<Group | null>("group", null);
  return {
    current: fresh(kept, now()),
    start: (at: number, subjects: string[]) => keep({ at, lastScan: now(), subjects }),
    end: () => keep(null),
    /** Counts a man in, if a group is open. */
    add: (subject: string) =>
      keep((before) => {
        const group = fresh(before, now());
        return group && { ...group, lastScan: now(), subjects: [...new Set([...group.subjects, subject])] };
      }),
  };
}
