import { z } from "zod";
import { notify } from "@/lib/inbox";
import {
  defineJob,
  EVERYONE,
  nothing,
  refresh,
  schedule,
  transact,
  type Context,
  type Db,
  type Runtime,
} from "@/lib/platform";
import { worldInstant } from "@/lib/platform/rules/time";
import { guestsAt, sendHome } from "../../marches/guests";
import { ARENA_OPENS_AFTER } from "../../rules/map/balance";
import { arenaLocals } from "../../rules/map/locals";
import { setLocals } from "../../supporters/garrisons";
import { ARENA_ID, loadSite, siteSubject } from "../sites";
import { presentEra } from "./era";

export const ARENA_PAGE = "/world/arena";
export const arenaSubjects = (): [ReturnType<typeof siteSubject>] => [siteSubject(ARENA_ID)];
export const refreshArena = (context: Context): void => context.tell([EVERYONE], refresh, { queries: ["arena"] });

async function peoplesClubs(db: Db): Promise<string[]> {
  return (await db.club.findMany({ where: { accountId: { not: null } }, select: { id: true } })).map(({ id }) => id);
}

export const openArena = defineJob({
  name: "arena.open",
  clock: "world",
  payload: nothing,
  subjects: arenaSubjects,
  async run(context) {
    const people = await peoplesClubs(context.db);
    await setLocals(context, ARENA_ID, arenaLocals(people.length));
    await notify(context, people, { kind: "arenaOpened", params: {}, href: ARENA_PAGE });
    refreshArena(context);
  },
});

async function beginEra(context: Context, number: number, startsAt: number): Promise<void> {
  // A world that was already old when it got its map opens the arena at once.
  const opensAt = worldInstant(Math.max(startsAt + ARENA_OPENS_AFTER, context.worldNow));
  await context.db.era.createMany({ data: { number, startsAt, opensAt } });
  await schedule(context, openArena, opensAt, {});
}

export function beginFirstEra(runtime: Runtime): Promise<void> {
  return transact(runtime, arenaSubjects(), async (context) => {
    if ((await context.db.era.count()) === 0) await beginEra(context, 1, 0);
  });
}

/** Due when a spell, if nothing cuts it short, completes its alliance's seven days. */
export const crown = defineJob({
  name: "arena.crown",
  clock: "world",
  payload: z.object({ spellId: z.int() }),
  subjects: arenaSubjects,
  async run(context, { spellId }) {
    const { db, worldNow } = context;
    const { number, holding } = await presentEra(context);
    if (holding?.id !== spellId) return;
    const { id, name, tag, members } = await db.alliance.findUniqueOrThrow({
      where: { id: holding.allianceId },
      include: { members: { select: { club: { select: { name: true } } }, orderBy: { joinedAt: "asc" } } },
    });
    const champions = members.map(({ club }) => club.name);
    await db.era.updateMany({
      where: { number },
      data: { endsAt: worldNow, winnerId: id, winnerName: name, winnerTag: tag, champions },
    });
    await db.arenaSpell.deleteMany();
    await beginEra(context, number + 1, worldNow);
    await sendHome(context, await loadSite(db, ARENA_ID), await guestsAt(context, ARENA_ID), "closed");
    const params = { alliance: name, era: number };
    await notify(context, await peoplesClubs(db), { kind: "eraWon", params, href: ARENA_PAGE });
    refreshArena(context);
  },
});
