import { spawnSync } from "node:child_process";
import path from "node:path";
import { expect, test } from "vitest";
import config from "@/.dependency-cruiser.mjs";
import { packageRoot } from "@/server/paths";
import { temporaryFolder } from "./temporary-folder";

/** For each rule, a file that breaks it and what that file imports. */
const breaches = [
  ["resolvable", "lib/clubs/lost.ts", "./nowhere"],
  ["no-cycles", "lib/clubs/hen.ts", "./egg"],
  ["known-feature", "lib/cricket/bat.ts", "@/lib/clubs"],
  ["feature-order", "lib/clubs/early.ts", "@/lib/trading"],
  ["feature-order", "lib/platform/nosy.ts", "@/lib/clubs"],
  ["through-index", "lib/trading/deep.ts", "@/lib/clubs/store"],
  ["through-index", "app/deep.ts", "@/lib/clubs/store"],
  ["lib-stands-alone", "lib/clubs/framework.ts", "next"],
  ["pure-rules", "lib/clubs/rules/stored.ts", "../store"],
  ["pure-engine", "lib/match/engine/disk.ts", "node:fs"],
  ["browsers-load-only-rules", "components/leak.ts", "@/lib/clubs"],
  ["browsers-load-only-rules", "components/oracle.ts", "@/lib/match/engine"],
  ["browsers-are-not-node", "components/disk.ts", "node:fs"],
  ["entries-stay-apart", "realtime/page.ts", "@/app/page"],
  ["no-tools-in-the-game", "server/staged.ts", "@/tools/scenario"],
  ["no-tests-in-the-game", "server/cheat.ts", "@/test/world"],
  ["server-has-its-packages", "server/tool.ts", "vitest"],
];

const lawful = {
  "package.json": JSON.stringify({ dependencies: { next: "*" }, devDependencies: { vitest: "*" } }),
  "tsconfig.json": JSON.stringify({ compilerOptions: { paths: { "@/*": ["./*"] } } }),
  "node_modules/next/index.js": "",
  "node_modules/vitest/index.js": "",
  "test/world.ts": "",
  "tools/scenario.ts": "",
  "lib/match/engine/index.ts": "",
  "lib/clubs/store.ts": "",
  "lib/clubs/rules/kit.ts": "",
  "lib/clubs/index.ts": `import "./store";`,
  "lib/clubs/egg.ts": `import "./hen";`,
  "lib/trading/index.ts": `import "@/lib/clubs"; import "@/lib/clubs/rules/kit";`,
  "components/kit.ts": `import "@/lib/clubs/rules/kit"; import type { Club } from "@/lib/clubs/store";`,
  "app/page.ts": `import "@/lib/trading"; import "@/components/kit";`,
};

test("every import rule catches its breach, and lawful imports pass", () => {
  const cwd = temporaryFolder({
    ...lawful,
    ...Object.fromEntries(breaches.map(([, file, to]) => [file, `import "${to}";`])),
  });
  const cruiser = path.join(packageRoot, "node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
  const options = ["--config", path.join(packageRoot, ".dependency-cruiser.mjs"), "--output-type", "json"];
  const { stdout } = spawnSync(
    process.execPath,
    [cruiser, "app", "components", "lib", "realtime", "server", ...options],
    { cwd },
  );

  const violations: { rule: { name: string }; from: string }[] = JSON.parse(String(stdout)).summary.violations;
  // A cycle is reported once, from whichever of its files comes first.
  const found = violations.map(({ rule, from }) => `${rule.name} ${from.replace("egg", "hen")}`);
  expect(found.sort()).toEqual(breaches.map(([rule, file]) => `${rule} ${file}`).sort());
  expect(new Set(breaches.map(([rule]) => rule))).toEqual(new Set(config.forbidden.map(({ name }) => name)));
});
