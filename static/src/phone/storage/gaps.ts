import type { Log } from "./log";

export interface Gap {
  device: string;
  missing: number;
}

/** Each device numbers its records 1, 2, 3…, so a hole shows that some have yet to reach this phone. */
export function gapsIn(log: Log): Gap[] {
  const counts = new Map<string, Set<number>>();
  const highest = new Map<string, number>();
  for (const { action, entry } of log.held) {
    const { device, count } = action;
    if (typeof device !== "string" || typeof count !== "number" || (entry.rejection && entry.source !== "own"))
      continue;
    counts.set(device, (counts.get(device) ?? new Set<number>()).add(count));
    highest.set(device, Math.max(count, highest.get(device) ?? 0));
  }
  return [...counts]
    .map(([device, seen]) => ({ device, missing: (highest.get(device) ?? 0) - seen.size }))
    .filter(({ missing }) => missing > 0);
}
