import { MINUTE } from "../../lib/time";
import { useScenarioState } from "../../session/use-scenario-state";

const LAPSES_AFTER = 2 * MINUTE;

interface Group {
  at: number;
  lastScan: number;
  subjects: string[];
}

const fresh = (group: Group | null, now: number) => (group && now - group.lastScan < LAPSES_AFTER ? group : null);

/** Men who arrive together share the first one's time. A group closes two minutes after its last scan. */
export function useGroup(now: () => number, arrivedAt: (subject: string) => number | undefined) {
  const [kept, keep] = useScenarioState<Group | null>("group", null);
  const open = fresh(kept, now());
  // Read from the bookings, so that the group follows a correction or an undo.
  const subjects = open?.subjects.filter((subject) => arrivedAt(subject) !== undefined) ?? [];
  return {
    current: open && { subjects, at: subjects.map(arrivedAt).at(-1) ?? open.at },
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
