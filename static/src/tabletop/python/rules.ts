import type { PyodideAPI } from "pyodide";

/** Gives `answer` of `umpire/services/offline_tabletop.py`. */
export function importRules(python: PyodideAPI, zip: ArrayBuffer): (path: string, body: string) => string {
  python.unpackArchive(zip, "zip");
  return python.pyimport("umpire.services.offline_tabletop").answer;
}
