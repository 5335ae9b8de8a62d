/** The page's side of the Python worker, and the state of its download. */

import { Observable } from "../../lib/observable";
import { siteUrl } from "../../lib/site";
import { bytesOf, FILES, MissingFileError, PythonFiles } from "./files";
import type { Question, Result, Start } from "./messages";

export type DownloadFault = "interrupted" | "outdated" | "full";

export type Download =
  | { step: "absent"; bytes: number; fault?: DownloadFault }
  | { step: "downloading"; bytes: number; done: number; cancel: () => void }
  | { step: "done" };

export type Ask = (question: Question) => Promise<string>;

const files = new PythonFiles(siteUrl());
let started: Promise<Ask> | undefined;
let running = false;

/** Null until the storage has been read. */
export const download = new Observable<Download | null>(null);

export const isStarting = () => download.value?.step === "done" && !running;

async function showAbsent(fault?: DownloadFault): Promise<void> {
  const missing = await files.missing().catch(() => Object.values(FILES));
  download.set({ step: "absent", bytes: bytesOf(missing), fault });
}

/** Call once at start. It fetches only what an update has changed since the user's own download. */
export async function findDownload(): Promise<void> {
  if (!(await files.areWanted().catch(() => false))) await showAbsent();
  else if ((await files.missing()).length > 0) await startDownload();
  else finish();
}

export async function startDownload(): Promise<void> {
  if (download.value?.step === "downloading") return;
  const stop = new AbortController();
  let cancelled = false;
  const cancel = () => {
    cancelled = true;
    stop.abort();
  };
  const progress = { step: "downloading" as const, bytes: 0, done: 0, cancel };
  download.set(progress);
  try {
    progress.bytes = bytesOf(await files.missing());
    download.set(progress);
    await files.download(stop, (count) => {
      progress.done += count;
      download.set(progress);
    });
    finish();
  } catch (error) {
    await showAbsent(cancelled ? undefined : faultOf(error));
  }
}

export async function removeDownload(): Promise<void> {
  await files.remove();
  await showAbsent();
}

function faultOf(error: unknown): DownloadFault {
  if (error instanceof MissingFileError) return "outdated";
  return (error as Error).name === "QuotaExceededError" ? "full" : "interrupted";
}

function finish(): void {
  download.set({ step: "done" });
  // Started now, so that it is ready by the first question. That question reports any failure.
  python().catch(() => {});
}

/** Starts the worker once. After a failure the next call starts another. */
export function python(): Promise<Ask> {
  started ??= startWorker().catch((error) => {
    started = undefined;
    throw error;
  });
  return started;
}

async function startWorker(): Promise<Ask> {
  const [interpreter, library, rules] = await Promise.all([
    files.read(FILES.interpreter),
    files.read(FILES.library),
    files.read(FILES.rules),
  ]);
  const worker = new Worker(files.urlOf(FILES.worker), { type: "module" });
  const send = (message: Start | Question, moved: ArrayBuffer[] = []) =>
    new Promise<string>((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }: MessageEvent<Result>) => {
        port1.close();
        if ("text" in data) resolve(data.text);
        else reject(new Error(data.failure));
      };
      worker.onerror = ({ message }) => reject(new Error(message ?? "Its script did not load."));
      worker.postMessage(message, [port2, ...moved]);
    });
  try {
    await send({ interpreter, library, rules }, [interpreter, library, rules]);
  } catch (error) {
    worker.terminate();
    throw error;
  }
  running = true;
  return send;
}
