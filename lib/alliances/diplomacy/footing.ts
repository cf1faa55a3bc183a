import type { Context, Reader } from "@/lib/platform";
import { after, worldInstant, type WorldInstant } from "@/lib/platform/rules/time";
import { QUIET_WAR } from "../rules/balance";
import { footingAt, type Footing } from "../rules/footing";
import { shownTime } from "../shown";
import { loadTies, pairOf } from "./ties";

interface Clubs {
  readonly clubId: string;
  readonly targetId: string;
}

interface Question extends Clubs {
  /** Now if not given. For a later time, the answer supposes that nobody does anything more. */
  readonly at?: WorldInstant;
  /** For a march that is arriving: a target's joining an alliance since then stops nothing, nor does its leaving again. */
  readonly departedAt?: WorldInstant;
}

/** Whether a club may attack or reinforce another at a given time, by which rule, and until when. */
export async function footingBetween(reader: Reader, question: Question): Promise<Footing> {
  const { db, worldNow } = reader;
  const { clubId, targetId, at = worldNow, departedAt } = question;
  const members = await db.allianceMember.findMany({ where: { clubId: { in: [clubId, targetId] } } });
  const setOut = shownTime(reader, departedAt) ?? Infinity;
  const ours = members.find((member) => member.clubId === clubId)?.allianceId;
  const theirs = members.find((member) => member.clubId === targetId && +member.joinedAt <= setOut)?.allianceId;
  const truce = await db.allianceTruce.findFirst({
    where: {
      startsAt: { lte: departedAt ?? at },
      endsAt: { gt: at },
      OR: [
        { leaverIds: { has: clubId }, otherIds: { has: targetId } },
        { leaverIds: { has: targetId }, otherIds: { has: clubId } },
      ],
    },
    orderBy: { endsAt: "desc" },
    select: { endsAt: true },
  });
  const mates = ours !== undefined && ours === theirs;
  return footingAt(
    {
      kinship: clubId === targetId ? "self" : mates ? "mates" : "none",
      ties: ours && theirs && !mates ? await loadTies(db, pairOf(ours, theirs)) : [],
      truceEndsAt: truce && worldInstant(truce.endsAt),
    },
    at,
  );
}

/** An attack between enemies keeps their war going. It is one statement, so the caller needs no lock on either side. */
export async function recordAttack({ db, worldNow }: Context, { clubId, targetId }: Clubs): Promise<void> {
  const [one, other] = await db.allianceMember.findMany({ where: { clubId: { in: [clubId, targetId] } } });
  if (!one || !other) return;
  const endsAt = after(worldNow, QUIET_WAR);
  await db.allianceTie.updateMany({
    where: { ...pairOf(one.allianceId, other.allianceId), kind: "enemy", endsAt: { gt: worldNow, lt: endsAt } },
    data: { endsAt },
  });
}
