// Builds the four files that run the tabletop's Python rules in a browser. src/tabletop/python/ fetches and runs them.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { zipSync } from "fflate";

const PACKAGES = ["fields", "rulebooks", "rules"];
const SERVICES = ["__init__", "errors", "limits", "offline_tabletop", "rulings"];

/** The same sources always give the same bytes, so that a phone keeps the file through an update. */
function zipRules() {
  const within = (folder) =>
    readdirSync(`../${folder}`, { recursive: true }).map((name) => `${folder}/${name.replaceAll("\\", "/")}`);
  const paths = [
    "umpire/__init__.py",
    ...SERVICES.map((name) => `umpire/services/${name}.py`),
    ...PACKAGES.flatMap((name) => within(`umpire/${name}`)).filter((path) => /\.(py|toml|csv)$/.test(path)),
  ];
  const files = paths.sort().map((path) => [path, readFileSync(`../${path}`)]);
  return zipSync(Object.fromEntries(files), { mtime: new Date(2000, 0, 1) });
}

/** Pyodide's scripts go inside it, because many hosts give their `.mjs` names no JavaScript type. */
async function bundleWorker() {
  const { outputFiles } = await build({
    absWorkingDir: process.cwd(),
    entryPoints: ["src/tabletop/python/worker.ts"],
    bundle: true,
    minifyWhitespace: true,
    format: "esm",
    // Pyodide imports these only under Node.
    external: ["node:*", "ws"],
    logLevel: "error",
    write: false,
  });
  return outputFiles[0].contents;
}

function write(stem, ending, content) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8).toUpperCase();
  const name = `${stem}-${hash}.${ending}`;
  writeFileSync(`dist/${name}`, content);
  return { name, bytes: content.length };
}

export async function buildPythonFiles() {
  return {
    worker: write("pyodide-worker", "js", await bundleWorker()),
    interpreter: write("pyodide", "wasm", readFileSync("node_modules/pyodide/pyodide.asm.wasm")),
    library: write("pyodide-library", "zip", readFileSync("node_modules/pyodide/python_stdlib.zip")),
    rules: write("tabletop-rules", "zip", zipRules()),
  };
}
