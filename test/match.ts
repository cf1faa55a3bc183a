import { clubSubject } from "@/lib/clubs";
import { openMatch } from "@/lib/match";
import { startMatch } from "@/lib/match/engine";
import { checkpointOf } from "@/lib/match/live/tasks";
import { transact } from "@/lib/platform";
import { SHEETS, TEAMS } from "./match-sides";
import type { Person, World } from "./world";

/** Opens a match for the hosts' coach. Given a seed, it is the same match each time. */
export async function arrangeMatch(world: World, { clubId }: Person, seed?: string) {
  const id = await transact(world.runtime, [clubSubject(clubId)], (context) =>
    openMatch(context, { clubId, side: "home", matchday: 1, teams: TEAMS, sheets: SHEETS }),
  );
  if (seed)
    await world.db.match.update({
      where: { id },
      data: { seed, checkpoint: checkpointOf(startMatch(seed, SHEETS)) },
    });
  return id;
}
