import type { Equipment, Platform } from "./platform";
import { cachedVersion } from "./updates";

const CAMERA_WORKED = "umpire-camera-worked";

/** Safari forgets the permission between launches, so a camera that has worked once counts as ready. */
export function noteCameraWorked(): void {
  localStorage.setItem(CAMERA_WORKED, "yes");
}

async function cameraReady(): Promise<boolean> {
  if (!navigator.mediaDevices) return false;
  const permission = await navigator.permissions?.query({ name: "camera" }).catch(() => undefined);
  if (permission && permission.state !== "prompt") return permission.state === "granted";
  return localStorage.getItem(CAMERA_WORKED) !== null;
}

async function hasRoom(): Promise<boolean> {
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.().catch(() => undefined)) ?? {};
  return quota - usage > 20_000_000;
}

async function equipment(): Promise<Equipment> {
  const [version, camera, storage] = await Promise.all([cachedVersion(), cameraReady(), hasRoom()]);
  return { app_version: version, app_cached: version !== null, camera, storage };
}

export function browser(): Platform {
  return {
    indexedDB,
    fetch: (path, request) => fetch(path, request),
    wallClock: () => Date.now(),
    steadyClock: () => performance.now(),
    randomBytes: (length) => crypto.getRandomValues(new Uint8Array(length)),
    after(milliseconds, task) {
      const timer = setTimeout(task, milliseconds);
      return () => clearTimeout(timer);
    },
    visible: () => !document.hidden,
    onVisibilityChange(listener) {
      document.addEventListener("visibilitychange", listener);
      return () => document.removeEventListener("visibilitychange", listener);
    },
    otherTabs(listener) {
      // Without the channel (Safari before 15.4) a tab still catches up whenever it is shown or writes.
      const channel = "BroadcastChannel" in globalThis ? new BroadcastChannel("umpire") : undefined;
      channel?.addEventListener("message", listener);
      return { tell: () => channel?.postMessage(null), close: () => channel?.close() };
    },
    equipment,
  };
}
