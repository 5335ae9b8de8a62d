import { existsSync, readdirSync, readFileSync } from "node:fs";

/**
 * An esbuild plugin. `import routes from "manifests:route"` gives the export `route` of each
 * src/screens/NAME/manifest.ts that has one, by NAME.
 */
export const screenManifests = {
  name: "screen-manifests",
  setup(bundler) {
    bundler.onResolve({ filter: /^manifests:/ }, ({ path }) => ({ path: path.split(":")[1], namespace: "manifests" }));
    bundler.onLoad({ filter: /./, namespace: "manifests" }, ({ path: wanted }) => {
      const fileOf = (screen) => `./src/screens/${screen}/manifest.ts`;
      const screens = readdirSync("src/screens").filter(
        (screen) => existsSync(fileOf(screen)) && readFileSync(fileOf(screen), "utf8").includes(`const ${wanted}:`),
      );
      // The query makes each export a module of its own, so that a menu's text loads only with that menu.
      const imports = screens.map((screen, n) => `import { ${wanted} as $${n} } from "${fileOf(screen)}?${wanted}";`);
      const members = screens.map((screen, n) => `"${screen}": $${n}`);
      return { contents: `${imports.join("")} export default { ${members} };`, resolveDir: process.cwd() };
    });
  },
};
