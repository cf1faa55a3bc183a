import { z } from "zod";
import { clubSubject, loadBadge } from "@/lib/clubs";
import { frozenAmong } from "@/lib/fair-play";
import { barrierBetween } from "@/lib/inbox";
import { anyClub, defineCommand, idInput, keepPace, refuse } from "@/lib/platform";
import { FRIENDLIES } from "../../rules/play/balance";
import { startDuel } from "../start";

export const playFriendly = defineCommand({
  name: "duel.friendly",
  summary: "Plays a friendly against any club, an ally too. It costs and gives nothing",
  access: anyClub,
  input: z.object({ clubId: idInput }),
  output: z.object({ duelId: z.string() }),
  subjects: ({ clubId }, input) => [clubSubject(clubId), clubSubject(input.clubId)],
  async run(context, { clubId: attackerId }, { clubId: defenderId }) {
    const { db, now } = context;
    const barrier = await barrierBetween(db, attackerId, await loadBadge(db, defenderId));
    if (barrier === "self") throw refuse("duel.self");
    if (barrier === "youBlocked" || barrier === "blockedYou") throw refuse("duel.blocked");
    if ((await frozenAmong(db, [defenderId])).size > 0) throw refuse("duel.frozen");
    const latest = await db.duel.findMany({
      where: { attackerId, kind: "friendly", startedAt: { gt: new Date(now - FRIENDLIES.per) } },
      orderBy: { startedAt: "desc" },
      select: { startedAt: true, settledAt: true },
    });
    if (latest.some(({ settledAt }) => settledAt === null)) throw refuse("duel.oneFriendlyAtATime");
    keepPace(FRIENDLIES, latest[FRIENDLIES.max - 1]?.startedAt, now, "duel.tooManyFriendlies");
    return { duelId: await startDuel(context, { kind: "friendly", attackerId, defenderId }) };
  },
});
