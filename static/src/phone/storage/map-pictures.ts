/** Each event's map. The pictures have a database of their own, so that the records' one keeps its version. */

import { type IDBPDatabase, wrap } from "idb";
import type { Platform } from "../platform";

export interface MapPicture {
  version: string;
  type: string;
  /** Not a Blob, which Safari cannot always store. */
  bytes: ArrayBuffer;
}

/** Opened for each use, because Safari drops a connection while the page is in the background. */
async function withDatabase<T>(platform: Platform, use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const request = platform.indexedDB.open("umpire-maps", 1);
  request.addEventListener("upgradeneeded", () => request.result.createObjectStore("pictures"));
  const database = (await wrap(request)) as IDBPDatabase;
  return use(database).finally(() => database.close());
}

export function readMapPicture(platform: Platform, event: string): Promise<MapPicture | undefined> {
  return withDatabase(platform, (database) => database.get("pictures", event));
}

export function saveMapPicture(platform: Platform, event: string, picture: MapPicture): Promise<unknown> {
  return withDatabase(platform, (database) => database.put("pictures", picture, event));
}

export function deleteMapPicture(platform: Platform, event: string): Promise<void> {
  return withDatabase(platform, (database) => database.delete("pictures", event));
}
