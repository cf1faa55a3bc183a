import path from "node:path";
import { game } from "@/lib/game";
import type { Config } from "@/lib/platform/config";
import { openRuntime, type Runtime } from "@/lib/platform/runtime";
import { bundles } from "./paths";
import { runAsChild, type Service } from "./processes/child";
import { readSettings } from "./settings";

export function openGameRuntime(config: Config, databaseUrl: string): Promise<Runtime> {
  return openRuntime({ config, databaseUrl, game, threadFile: path.join(bundles, "thread.js") });
}

/** Runs a part of the game as the launcher's child, on a runtime of its own. */
export function runWithRuntime(start: (runtime: Runtime) => Service | Promise<Service>): void {
  runAsChild(async ({ dataDir, databaseUrl }) => {
    const runtime = await openGameRuntime({ ...readSettings(), dataDir }, databaseUrl);
    const service = await start(runtime);
    return {
      port: service.port,
      async stop() {
        await service.stop();
        await runtime.close();
      },
    };
  });
}
