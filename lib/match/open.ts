import { randomUUID } from "node:crypto";
import type { Context, Reader } from "@/lib/platform";
import { secretSeed } from "@/lib/platform/chance";
import { startMatch } from "./engine";
import { loadGhostBoard } from "./ghost-board";
import { pack } from "./live/packing";
import { fixtureSchema, type Fixture, type MatchRecord } from "./live/store";
import { checkpointOf, playTask, standingOf } from "./live/tasks";
import type { MatchEvent } from "./rules/events";
import type { Sheets } from "./rules/sheet";
import type { Summary } from "./rules/statistics";

/** Sets up a match for a club's coach to watch, in the caller's transaction, and returns its id. Nothing is played. */
export async function openMatch(
  { db, now }: Context,
  { clubId, ...details }: Omit<Fixture, "version"> & { clubId: string },
): Promise<string> {
  const { side, sheets } = details;
  const coached = { ...sheets[side], ghostBoard: (await loadGhostBoard(db, clubId)).rules };
  const fixture = fixtureSchema.parse({ version: 1, ...details, sheets: { ...sheets, [side]: coached } });
  const [id, seed] = [randomUUID(), secretSeed()];
  const state = startMatch(seed, fixture.sheets);
  const record: MatchRecord = { version: 1, orders: [], events: [], standing: standingOf(state, fixture.side, null) };
  await db.match.create({
    data: {
      id,
      clubId,
      seed,
      fixture: pack(fixture),
      record: pack(record),
      checkpoint: checkpointOf(state),
      openedAt: new Date(now),
    },
    select: { id: true },
  });
  return id;
}

/** Plays a fixture that nobody watches, in a thread. Call it outside any transaction, as in a command's `prepare`. */
export function playUnwatched(runtime: Reader["runtime"], sheets: Sheets): Promise<Summary & { events: MatchEvent[] }> {
  return runtime.threads.run(playTask, { seed: secretSeed(), sheets });
}
