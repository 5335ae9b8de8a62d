/** Runs the Python rules away from the page, which stays responsive while Pyodide starts. */

import { loadPyodide, type PyodideConfig } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import type { Question, Result, Start } from "./messages";
import { importRules } from "./rules";

let answer: ReturnType<typeof importRules>;

async function start({ interpreter, library, rules }: Start): Promise<string> {
  // Pyodide would only log this and wait for ever.
  if (!WebAssembly.validate(interpreter)) throw new Error("Its WebAssembly is too old.");
  // Pyodide takes its two files only by fetching them, and insists on a type that many hosts do not send.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(interpreter, { headers: { "Content-Type": "application/wasm" } })
      : new Response(library);
  const lockFileContents = { info: lock.info, packages: {} } as PyodideConfig["lockFileContents"];
  const python = await loadPyodide({ indexURL: "./", packageBaseUrl: "./", lockFileContents, createPyodideModule });
  answer = importRules(python, rules);
  return "";
}

self.addEventListener("message", async ({ data, ports: [port] }: MessageEvent<Start | Question>) => {
  const send = (result: Result) => port?.postMessage(result);
  try {
    send({ text: "path" in data ? answer(data.path, data.body) : await start(data) });
  } catch (error) {
    // The last line of a Python traceback names the cause.
    send({ failure: String(error).trim().split("\n").at(-1) ?? "" });
  }
});
