import { z } from "zod";
import { recordAttack } from "@/lib/alliances";
import { clubSubject, loadBadge } from "@/lib/clubs";
import { anyClub, defineCommand, idInput, refresh, refuse } from "@/lib/platform";
import { nextDuelAt } from "../../play/pair-limit";
import { startDuel } from "../../play/start";
import { challengesAt, fullAfterSpending } from "../../rules/ladder/challenges";
import { noteAttack, requireMayAttack } from "../../truce/guard";
import { waitUntil } from "../../wait";

export const challenge = defineCommand({
  name: "ladder.challenge",
  summary: "Spends a challenge on a duel, at once, against a club of the caller's league, for its uncollected takings",
  access: anyClub,
  input: z.object({ clubId: idInput }),
  output: z.object({ duelId: z.string() }),
  subjects: ({ clubId }, { clubId: targetId }) => [clubSubject(clubId), clubSubject(targetId)],
  async run(context, { clubId }, { clubId: targetId }) {
    const { db, worldNow } = context;
    await loadBadge(db, targetId);
    await requireMayAttack(context, { clubId, targetId });
    const places = await db.ladderPlace.findMany({ where: { clubId: { in: [clubId, targetId] } } });
    const own = places.find((place) => place.clubId === clubId);
    const theirs = places.find((place) => place.clubId === targetId);
    if (!own || own.leagueId !== theirs?.leagueId) throw refuse("ladder.otherLeague");
    const againAt = await nextDuelAt(context, clubId, targetId);
    if (againAt !== null) throw refuse("ladder.playedEnough", waitUntil(context, againAt));
    const { held, nextAt } = challengesAt(own.challengesFullAt, worldNow);
    if (held === 0 && nextAt !== null) throw refuse("ladder.noChallenges", waitUntil(context, nextAt));

    const challengesFullAt = fullAfterSpending(own.challengesFullAt, worldNow);
    await db.ladderPlace.updateMany({ where: { clubId }, data: { challengesFullAt } });
    await noteAttack(context, { clubId, targetId });
    await recordAttack(context, { clubId, targetId });
    context.tell([clubId, targetId], refresh, { queries: ["ladder"] });
    return { duelId: await startDuel(context, { kind: "challenge", attackerId: clubId, defenderId: targetId }) };
  },
});
