/** Answers each question with the built zip of the rules, in Pyodide. */
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";
import { importRules } from "../../../static/src/tabletop/python/rules";

const { indexURL, zip, questions } = JSON.parse(await text(process.stdin));
const answer = importRules(await loadPyodide({ indexURL }), new Uint8Array(readFileSync(zip)).buffer);
console.log(`[${questions.map(([path, body]: [string, string]) => answer(path, body))}]`);
