import { build } from "esbuild";
import type { playMatch } from "@/lib/match/engine";
import type { playPeerMatch } from "./footballsim";

interface Contenders {
  playMatch: typeof playMatch;
  playPeerMatch: typeof playPeerMatch;
}

const ENTRY = `
  export { playMatch } from "@/lib/match/engine";
  export { playPeerMatch } from "./footballsim";
`;

/** Both engines in one bundle, which is how the game's threads load ours. Separate modules are a quarter slower. */
export async function loadContenders(): Promise<Contenders> {
  const { outputFiles } = await build({
    stdin: { contents: ENTRY, resolveDir: import.meta.dirname },
    tsconfig: `${import.meta.dirname}/../../tsconfig.json`,
    bundle: true,
    platform: "node",
    format: "esm",
    write: false,
  });
  const code = Buffer.from(outputFiles[0]?.contents ?? []).toString("base64");
  return (await import(`data:text/javascript;base64,${code}`)) as Contenders;
}
