/** `Map.groupBy`, which the oldest supported browsers lack. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): [Key, T[]][] {
  const groups = new Map<Key, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}
