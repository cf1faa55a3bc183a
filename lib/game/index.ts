import { checkCredentials, checkProvider, createAccount, readSession } from "@/lib/accounts";
import { foundAlliance, me } from "@/lib/alliances";
import { foundClub } from "@/lib/clubs";
import { populateWorld, wakeComputerClubs } from "@/lib/computer-clubs";
import { startLadder } from "@/lib/duels";
import { identifyAndNote } from "@/lib/fair-play";
import { openDesk } from "@/lib/moderation";
import type { Runtime } from "@/lib/platform";
import { setWorldSpeed } from "@/lib/platform/clock/timeline-store";
import type { Game } from "@/lib/platform/game";
import { startRankings } from "@/lib/rankings";
import { prepareMap, upstreamOf } from "@/lib/world";
import { commands, handlers, jobs, moves, queries } from "./operations";
import { startTidying } from "./tidy";

export const game: Game = {
  commands,
  queries,
  jobs,
  handlers,
  moves,
  routes: [
    { path: "/api/accounts", creates: createAccount },
    { path: "/api/club", creates: foundClub },
    { path: "/api/alliances", creates: foundAlliance },
    { path: "/api/me", reads: me },
  ],
  upstreamOf,
  identify: identifyAndNote,
  readSession,
  checkCredentials,
  checkProvider,
};

/** Brings the stored world into line with the settings. Runs at each start, before anything is served. */
export async function prepareWorld(runtime: Runtime): Promise<void> {
  await setWorldSpeed(runtime, runtime.config.worldSpeed);
  await prepareMap(runtime);
  await populateWorld(runtime);
  await wakeComputerClubs(runtime);
  await startLadder(runtime);
  await startRankings(runtime);
  await openDesk(runtime);
  await startTidying(runtime);
}
