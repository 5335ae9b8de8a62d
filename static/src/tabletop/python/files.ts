/** Downloads and stores Pyodide and the Python rules. The page and the service worker both use it. */

interface PythonFile {
  name: string;
  bytes: number;
}

/** Given by build.mjs. Each name holds a hash of the content. */
declare const PYTHON_FILES: Record<"worker" | "interpreter" | "library" | "rules", PythonFile>;

export const FILES = PYTHON_FILES;
const STALLED_AFTER = 30_000;

/** The host has no such file, most likely because it now has a newer version of the app. */
export class MissingFileError extends Error {}

export const bytesOf = (files: readonly PythonFile[]) => files.reduce((sum, { bytes }) => sum + bytes, 0);

export class PythonFiles {
  readonly #cacheName: string;
  /** Marks that the user once downloaded everything, and so wants it kept up to date. */
  readonly #wanted: string;

  /** `root` is the address of this copy of the app. */
  constructor(private readonly root: string) {
    this.#cacheName = `umpire ${root} python`;
    this.#wanted = `${root}wanted`;
  }

  urlOf({ name }: PythonFile): string {
    return `${this.root}static/${name}`;
  }

  async areWanted(): Promise<boolean> {
    return Boolean(await this.#stored(this.#wanted));
  }

  async missing(): Promise<PythonFile[]> {
    const all = Object.values(FILES);
    const stored = await Promise.all(all.map((file) => this.#stored(this.urlOf(file))));
    return all.filter((_, index) => !stored[index]);
  }

  /** Stores each file only when it is whole. Those stay after a failure, so that the next attempt has less to fetch. */
  async download(stop: AbortController, onBytes: (count: number) => void = () => {}): Promise<void> {
    const cache = await globalThis.caches?.open(this.#cacheName);
    for (const file of await this.missing()) {
      const response = await this.#fetchWhole(file, stop, onBytes);
      await cache?.put(this.urlOf(file), response);
    }
    await cache?.put(this.#wanted, new Response());
  }

  /** Plain http has no cache of ours, so there the browser's own cache answers. */
  async read(file: PythonFile): Promise<ArrayBuffer> {
    const url = this.urlOf(file);
    return ((await this.#stored(url)) ?? (await fetch(url))).arrayBuffer();
  }

  async remove(): Promise<void> {
    await caches.delete(this.#cacheName);
  }

  async removeOutdated(): Promise<void> {
    if (!(await caches.has(this.#cacheName))) return;
    const cache = await caches.open(this.#cacheName);
    const current = [this.#wanted, ...Object.values(FILES).map((file) => this.urlOf(file))];
    await Promise.all((await cache.keys()).filter(({ url }) => !current.includes(url)).map((key) => cache.delete(key)));
  }

  async #stored(url: string): Promise<Response | undefined> {
    return globalThis.caches?.match(url, { cacheName: this.#cacheName, ignoreVary: true });
  }

  async #fetchWhole(file: PythonFile, stop: AbortController, onBytes: (count: number) => void): Promise<Response> {
    const watch = () => setTimeout(() => stop.abort(), STALLED_AFTER);
    let timer = watch();
    try {
      const response = await fetch(this.urlOf(file), { cache: "no-cache", signal: stop.signal });
      if (response.status === 404) throw new MissingFileError(file.name);
      if (!response.ok || !response.body) throw new Error(`${file.name}: ${response.status}`);
      const reader = response.body.getReader();
      const parts = [];
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        clearTimeout(timer);
        timer = watch();
        parts.push(part.value);
        onBytes(part.value.length);
      }
      const content = new Blob(parts);
      // Some hosts answer with a page of their own for a file that they lack.
      if (/^\s*</.test(await content.slice(0, 64).text())) throw new MissingFileError(file.name);
      if (content.size !== file.bytes) throw new Error(`${file.name} is not whole.`);
      return new Response(content, { headers: response.headers });
    } finally {
      clearTimeout(timer);
    }
  }
}
