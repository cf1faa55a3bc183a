import { isGameError } from "@/lib/platform/errors";
import { describeError } from "@/lib/platform/failure";
import type { Runtime } from "@/lib/platform/runtime";
import { withConnection } from "../database/connection";
import { isBehind } from "../database/migrate";
import { openGameRuntime } from "../game-runtime";
import { PlainError } from "../plain-error";
import type { Shutdown } from "../processes/shutdown";
import { readSettings } from "../settings";
import { reachWorld } from "../stored-world";

/** Runs one of the operator's commands on the world, prints what it has to say, and exits. */
export async function inWorld(shutdown: Shutdown, work: (runtime: Runtime) => Promise<string>): Promise<void> {
  const config = readSettings();
  const databaseUrl = await reachWorld(shutdown, config);
  if (await withConnection(databaseUrl, isBehind)) {
    throw new PlainError('This world is from an older Banda. Run "banda start" once to update it.');
  }
  const runtime = await openGameRuntime(config, databaseUrl);
  shutdown.defer(() => runtime.close());
  try {
    console.log(await work(runtime));
  } catch (error) {
    throw isGameError(error) ? new PlainError(describeError(error, "en").message) : error;
  }
  await shutdown.exit(0);
}
