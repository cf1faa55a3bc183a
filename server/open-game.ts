import { makeOperatorLink } from "@/lib/accounts";
import { prepareWorld } from "@/lib/game";
import type { Config } from "@/lib/platform/config";
import { reader } from "@/lib/platform/context";
import { openGameRuntime } from "./game-runtime";
import { startAllParts, startPart } from "./parts";
import type { Backends } from "./port/public-port";
import type { Shutdown } from "./processes/shutdown";
import type { Part } from "./settings";

interface Opening {
  readonly config: Config;
  readonly databaseUrl: string;
  /** All three, if none is named. */
  readonly part: Part | undefined;
  readonly dev: boolean;
}

interface OpenGame {
  readonly backends: Backends;
  operatorLink(): ReturnType<typeof makeOperatorLink>;
}

/** Brings the world of a migrated database into line with the settings, and starts the parts that serve it. */
export async function openGame(shutdown: Shutdown, { config, databaseUrl, part, dev }: Opening): Promise<OpenGame> {
  const runtime = await openGameRuntime(config, databaseUrl);
  shutdown.defer(() => runtime.close());
  await prepareWorld(runtime);
  return {
    backends: await (part ? startPart(shutdown, runtime, part) : startAllParts(shutdown, runtime, dev)),
    operatorLink: () => makeOperatorLink(reader(runtime)),
  };
}
