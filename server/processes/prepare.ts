import { setFlagsFromString } from "node:v8";

/**
 * PGlite and Prisma's query compiler are megabytes of WebAssembly. By default V8 checks all of it at once, and optimises
 * every function that is merely warm, which takes longer than the start itself. Hot ones are still optimised.
 */
const WASM_FLAGS = ["--wasm-lazy-validation", "--wasm-tiering-budget=200000000"];

/** With memory to spare, V8 lets a heap grow to four times what is in use before it clears it. */
const HEAP_FLAG = "--heap-growing-percent=100";

/** For each of the game's processes, before it opens the database. */
export function prepareProcess(): void {
  for (const flag of [...WASM_FLAGS, HEAP_FLAG]) setFlagsFromString(flag);
  // A log on a full disk loses its lines until there is room. Node would end the process instead.
  for (const output of [process.stdout, process.stderr]) output.on("error", () => undefined);
}
