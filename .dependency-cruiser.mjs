/** A feature may use only those before it. */
const FEATURES = [
  "accounts",
  "clubs",
  "inbox",
  "fair-play",
  "squad",
  "match",
  "ground",
  "training",
  "career",
  "cards",
  "alliances",
  "trading",
  "duels",
  "world",
  "rankings",
  "moderation",
  "computer-clubs",
  "operators",
  "goals",
  "help",
];
const LAYERS = ["platform", ...FEATURES, "game"];

const anyOf = (names) => `(${names.join("|")})`;
const feature = `^lib/${anyOf(FEATURES)}/`;
const rules = "^lib/[^/]+/rules/";
const engine = "^lib/match/engine/";
const tests = "(^(test|e2e)/|\\.test\\.tsx?$)";
const browser = "^(components/|app/.*error\\.tsx$)";
const runsCode = { dependencyTypesNot: ["type-only"] };

const forbid = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

export default {
  forbidden: [
    forbid("resolvable", "This import leads nowhere.", {}, { couldNotResolve: true }),
    forbid("no-cycles", "These modules need each other.", {}, { circular: true, viaOnly: runsCode }),
    forbid(
      "known-feature",
      "Add the new feature to the order in this file.",
      { path: `^lib/(?!${anyOf(LAYERS)}/)` },
      {},
    ),
    ...LAYERS.slice(0, -1).map((layer, index) =>
      forbid(
        "feature-order",
        "An earlier feature tells a later one by a domain event.",
        { path: `^lib/${layer}/`, pathNot: tests },
        { path: `^lib/${anyOf(LAYERS.slice(index + 1))}/` },
      ),
    ),
    forbid(
      "through-index",
      "Use another feature through its index.ts, or its pure rules.",
      // The threads' list names its files, because an index would bring the database into every thread.
      { path: "^(lib/[^/]+|app|realtime|server|tools)/", pathNot: [tests, "^lib/game/tasks\\.ts$"] },
      { path: feature, pathNot: ["^$1/", "^lib/[^/]+/index\\.ts$", rules, `${engine}index\\.ts$`], ...runsCode },
    ),
    forbid(
      "lib-stands-alone",
      "The domain knows nothing of what serves or shows it.",
      { path: "^lib/", pathNot: tests },
      { path: ["^(app|components|realtime|server|tools)/", "^node_modules/(next|next-intl|react|react-dom)/"] },
    ),
    forbid(
      "pure-rules",
      "Rules import only other rules and pure packages.",
      { path: rules, pathNot: tests },
      { pathNot: [rules, "^node_modules/(zod|pure-rand|unhomoglyph|munkres|tinyqueue)/"] },
    ),
    forbid(
      "pure-engine",
      "The match engine is as pure as the rules.",
      { path: engine, pathNot: tests },
      { pathNot: [rules, engine, "^node_modules/(zod|pure-rand)/"] },
    ),
    forbid(
      "browsers-load-only-rules",
      "Components may import types from anywhere, but run only rules.",
      { path: browser, pathNot: tests },
      { path: "^(lib|app|realtime|server|tools)/", pathNot: [rules, "^app/_server/run-command\\.ts$"], ...runsCode },
    ),
    forbid(
      "browsers-are-not-node",
      "A browser has no Node modules.",
      { path: browser, pathNot: tests },
      { dependencyTypes: ["core"], ...runsCode },
    ),
    forbid(
      "entries-stay-apart",
      "Pages and the sidecar share code through lib.",
      { path: "^(app|realtime)/", pathNot: tests },
      { path: "^(app|realtime|server|tools)/", pathNot: "^$1/" },
    ),
    forbid(
      "no-tools-in-the-game",
      "Scenarios, simulations and benchmarks are for development.",
      { path: "^(lib|server)/", pathNot: tests },
      { path: "^tools/" },
    ),
    forbid("no-tests-in-the-game", "Only tests use test code.", { pathNot: tests }, { path: tests }),
    forbid(
      "server-has-its-packages",
      "The installed program has no development packages.",
      { path: "^(lib|realtime|server)/", pathNot: tests },
      { dependencyTypes: ["npm-dev", "npm-no-pkg"], ...runsCode },
    ),
  ],
  options: {
    doNotFollow: { path: ["node_modules", "^lib/platform/generated/"] },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
    skipAnalysisNotInRules: true,
  },
};
