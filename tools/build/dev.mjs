// Next reloads pages by itself. Commands, queries and jobs live outside its bundle, so a change to them restarts the game.
import { fork } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import path from "node:path";
import { bundleOptions, children } from "./bundle.mjs";
import { root } from "./root.mjs";
import { generateClient, install } from "./steps.mjs";

await install();
await generateClient();
const { context } = await import("esbuild");

const STOP_TIMEOUT_MS = 8_000;
const outdir = path.join(root, "dist/dev");
rmSync(outdir, { recursive: true, force: true });
let game;
let turn = Promise.resolve();

async function stopGame() {
  if (!game || game.exitCode !== null || game.signalCode !== null) return;
  const force = setTimeout(() => game.kill("SIGKILL"), STOP_TIMEOUT_MS);
  if (game.connected) game.disconnect();
  await once(game, "exit");
  clearTimeout(force);
}

async function restartGame() {
  const isFirst = !game;
  if (!isFirst) console.log("The server's code changed. Restarting…");
  await stopGame();
  game = fork(path.join(outdir, "dev.js"), { execArgv: ["--enable-source-maps"] });
  game.once("exit", (code) => {
    if (code && isFirst) process.exit(code);
    if (code) console.error("Waiting for a change before trying again.");
  });
}

const restartOnBuild = {
  name: "restart",
  setup(build) {
    build.onEnd(({ errors }) => {
      if (errors.length === 0) turn = turn.then(restartGame);
    });
  },
};

const bundler = await context({
  ...bundleOptions(outdir, ["dev", ...children]),
  sourcemap: true,
  plugins: [restartOnBuild],
});
await bundler.watch({ delay: 200 });

for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => (turn = turn.then(stopGame).then(() => process.exit(0))));
}
