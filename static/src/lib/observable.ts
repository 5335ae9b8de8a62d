import { useLayoutEffect, useState } from "preact/hooks";

/** A value that components can subscribe to. @preact/signals would add 3 kB to the first screen, which has no room. */
export class Observable<T> {
  private readonly watchers = new Set<() => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const watcher of this.watchers) watcher();
  }

  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }
}

export function useObservable<T>(shared: Observable<T>): T {
  const [, redraw] = useState({});
  useLayoutEffect(() => shared.watch(() => redraw({})), [shared]);
  return shared.value;
}
