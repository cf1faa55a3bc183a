import { spawnSync } from "node:child_process";
import { root } from "../build/root.mjs";

// Generating never runs the native schema engine, but Prisma downloads it unless this setting names some file.
const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" };
const command = ["node_modules/prisma/build/index.js", "generate", "--no-hints"];
process.exitCode = spawnSync(process.execPath, command, { cwd: root, env, stdio: "inherit" }).status ?? 1;
