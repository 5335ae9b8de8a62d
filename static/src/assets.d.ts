declare module "*.css";

/** The bundler copies the file and gives its URL, relative to `import.meta.url`. */
declare module "*.wasm" {
  const url: string;
  export default url;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: import("pyodide").PyodideConfig["createPyodideModule"];
  export default create;
}

/** A page of the manual, as HTML. */
declare module "*.md" {
  const html: string;
  export default html;
}

// One export of every screen's manifest.ts, by the screen's name. screen-manifests.mjs collects them.
declare module "manifests:route" {
  const routes: Record<string, import("./session/manifest").Route>;
  export default routes;
}

declare module "manifests:*Menu" {
  const menus: Record<string, import("./session/manifest").MenuEntries>;
  export default menus;
}
