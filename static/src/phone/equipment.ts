/** Checks the camera, the storage and the offline copy of the app, for the readiness report. */

import type { Equipment } from "./platform";
import { registration } from "./updates";
import type { WorkerRequest } from "./worker-request";

const WORKER_TIMEOUT = 1_500;
const CAMERA_WORKED = "umpire-camera-worked";
const DECODER_FAILED = "umpire-decoder-failed";

/** Safari forgets the permission between launches, so a camera that has worked once counts as ready. */
export function noteCameraWorked(): void {
  localStorage.setItem(CAMERA_WORKED, "yes");
}

/** Kept for the report to the desk, which must not load the decoder at every sync. */
export function noteDecoder(works: boolean): void {
  if (works) localStorage.removeItem(DECODER_FAILED);
  else localStorage.setItem(DECODER_FAILED, "yes");
}

async function cameraReady(): Promise<boolean> {
  if (!navigator.mediaDevices || localStorage.getItem(DECODER_FAILED)) return false;
  const permission = await navigator.permissions?.query({ name: "camera" }).catch(() => undefined);
  if (permission && permission.state !== "prompt") return permission.state === "granted";
  return localStorage.getItem(CAMERA_WORKED) !== null;
}

/** The version that would start with no signal, or null if any file of it is missing. */
async function cachedVersion(): Promise<string | null> {
  const worker = (await registration())?.active;
  if (!worker) return null;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
    worker.postMessage("version" satisfies WorkerRequest, [port2]);
    setTimeout(resolve, WORKER_TIMEOUT, null);
  });
}

async function hasRoom(): Promise<boolean> {
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.().catch(() => undefined)) ?? {};
  return quota - usage > 20_000_000;
}

export async function checkEquipment(): Promise<Equipment> {
  const [version, camera, storage] = await Promise.all([cachedVersion(), cameraReady(), hasRoom()]);
  return { app_version: version, app_cached: version !== null, camera, storage };
}
