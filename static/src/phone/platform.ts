/** The state of the hardware and the offline copy of the app, for the readiness report. */
export interface Equipment {
  app_version: string | null;
  app_cached: boolean;
  camera: boolean;
  storage: boolean;
}

/** The browser APIs that this folder uses. The simulator replaces them. */
export interface Platform {
  indexedDB: IDBFactory;
  /** Where the app came from, and whether a server answers there. A static copy has none. */
  app: { origin: string; hasServer: boolean };
  fetch(path: string, request: RequestInit): Promise<Response>;
  /** The time of day in epoch milliseconds. It may be wrong, and it may jump. */
  wallClock(): number;
  /** Never jumps, but stops while the phone sleeps. */
  steadyClock(): number;
  randomBytes(length: number): Uint8Array;
  /** Returns the function that cancels it. */
  after(milliseconds: number, task: () => void): () => void;
  visible(): boolean;
  onVisibilityChange(listener: () => void): () => void;
  /** A channel for telling this app's other tabs that the database has changed. */
  otherTabs(listener: () => void): { tell(): void; close(): void };
  equipment(): Promise<Equipment>;
}
