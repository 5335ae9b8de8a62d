import { Observable, useObservable } from "../lib/observable";

const PREFIX = "umpire:";
const known = new Map<string, Observable<unknown>>();

export function readStored(key: string): unknown {
  try {
    const text = localStorage.getItem(PREFIX + key);
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function writeStored(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // With storage full or blocked it still lasts until the app closes. Records are never kept here.
  }
}

export type Setter<T> = (next: T | ((before: T) => T)) => void;

/** State that is stored in localStorage, shared by every component that names the same key. */
export function useStored<T>(key: string, initial: T): [T, Setter<T>] {
  const shared = known.get(key) ?? new Observable(readStored(key));
  known.set(key, shared);
  useObservable(shared);
  const current = () => (shared.value === undefined ? initial : (shared.value as T));
  const set: Setter<T> = (next) => {
    shared.set(next instanceof Function ? next(current()) : next);
    writeStored(key, shared.value);
  };
  return [current(), set];
}

/** Removes every value whose key begins with `start`. */
export function clearStored(start: string): void {
  for (const [key, shared] of known) if (key.startsWith(start)) shared.set(undefined);
  for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX + start)) localStorage.removeItem(key);
}
