// The phone app's layers. `make lint` fails on an import that breaks them.

/** Top first. A folder imports only those on later rows; folders on one row do not import each other. */
const LAYERS = [
  ["entries"],
  ["shell"],
  ["screens", "tabletop", "desk"],
  ["components"],
  ["session"],
  ["phone"],
  ["battle"],
  ["rules"],
  ["generated"],
  ["fields"],
  ["lib"],
];

const inFolders = (...folders) => `^src/(${folders.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });
const mayImportOnly = (folder, allowed) =>
  forbid(`layer-of-${folder}`, { path: inFolders(folder) }, { path: "^src/", pathNot: inFolders(folder, ...allowed) });

/** Preact's components are for the layers from `session` up. */
const LOWEST_WITH_UI = LAYERS.findIndex((row) => row.includes("session"));

export default {
  forbidden: [
    ...LAYERS.flatMap((row, place) =>
      row.map((folder) =>
        mayImportOnly(folder, [...LAYERS.slice(place + 1).flat(), ...(place <= LOWEST_WITH_UI ? ["ui"] : [])]),
      ),
    ),
    mayImportOnly("ui", ["lib"]),
    forbid("screens-are-independent", { path: "^src/screens/([^/]+)/" }, { path: "^src/screens/(?!$1/)" }),
    forbid("core-knows-no-feature", { path: inFolders("battle/core") }, { path: inFolders("battle/features") }),
    forbid("no-cycles", {}, { circular: true }),
    // An import that cannot be followed would escape every rule above.
    forbid("no-unresolved", {}, { couldNotResolve: true, pathNot: "^manifests:" }),
  ],
  options: {
    // Counts imports of types too. TypeScript 7 has no API to parse with, so the `typescript` package is version 6.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules|\\.(css|md)$" },
    enhancedResolveOptions: { extensions: [".ts", ".tsx"], exportsFields: ["exports"], conditionNames: ["import"] },
  },
};
