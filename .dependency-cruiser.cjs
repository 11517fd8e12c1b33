const only = (layer, ...allowed) => ({
  name: `${layer}-imports`,
  severity: "error",
  from: { path: `^src/${layer}` },
  to: { path: "^src/", pathNot: [layer, ...allowed].map((path) => `^src/${path}`) },
});

module.exports = {
  forbidden: [
    only("engine/"),
    only("solver/", "engine/"),
    only("storage/", "engine/"),
    only("words/", "engine/", "storage/"),
    only("records/", "engine/", "storage/"),
    only("ui/", "engine/"),
    only("flow/", "engine/", "solver/", "words/", "records/", "ui/(front-end|themes)\\.ts"),
    only("index\\.ts", "engine/", "solver/"),
    {
      name: "library-is-pure",
      severity: "error",
      from: { path: "^src/(engine|solver)/" },
      to: { pathNot: "^src/" },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: { path: "^src/" },
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
  ],
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
