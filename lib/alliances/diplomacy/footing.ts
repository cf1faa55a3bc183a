import { shownTime, type Context, type Reader } from "@/lib/platform";
import { after, worldInstant, type WorldInstant } from "@/lib/platform/rules/time";
import { QUIET_WAR } from "../rules/balance";
import { footingAt, type Footing } from "../rules/footing";
import { otherSide, pairOf, type StoredTie } from "./ties";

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

interface Bonds {
  readonly members: readonly { clubId: string; allianceId: string; joinedAt: number }[];
  readonly truces: readonly { leaverIds: string[]; otherIds: string[]; endsAt: number }[];
  readonly ties: readonly StoredTie[];
}

/** The same as `footingBetween` for many targets, in one statement. Ask the answer about any of them. */
export async function footingsTowards(
  reader: Reader,
  question: Omit<Question, "targetId"> & { readonly targetIds: readonly string[] },
): Promise<(targetId: string) => Footing> {
  const { db, worldNow } = reader;
  const { clubId, targetIds, at = worldNow, departedAt } = question;
  const [{ members, truces, ties }] = await db.$queryRaw<[Bonds]>`
    WITH member AS (
      SELECT "clubId", "allianceId", (extract(epoch FROM "joinedAt") * 1000)::float8 AS "joinedAt"
      FROM "AllianceMember" WHERE "clubId" = ANY(${[clubId, ...targetIds]}::text[])
    ), ours AS (SELECT "allianceId" FROM member WHERE "clubId" = ${clubId})
    SELECT (SELECT coalesce(json_agg(member), '[]') FROM member) AS members,
      (SELECT coalesce(json_agg(truce ORDER BY "endsAt" DESC), '[]') FROM "AllianceTruce" truce
       WHERE "startsAt" <= ${departedAt ?? at}::float8 AND "endsAt" > ${at}::float8
         AND ${clubId} = ANY("leaverIds" || "otherIds")) AS truces,
      (SELECT coalesce(json_agg(tie ORDER BY id), '[]') FROM "AllianceTie" tie
       WHERE "firstId" = (TABLE ours) OR "secondId" = (TABLE ours)) AS ties`;
  const setOut = shownTime(reader, departedAt) ?? Infinity;
  const ours = members.find((member) => member.clubId === clubId)?.allianceId;
  const theirs = new Map(members.filter(({ joinedAt }) => joinedAt <= setOut).map((m) => [m.clubId, m.allianceId]));
  return (targetId) => {
    const allianceId = theirs.get(targetId);
    const mates = ours !== undefined && ours === allianceId;
    const truce = truces.find(
      ({ leaverIds, otherIds }) =>
        (leaverIds.includes(clubId) && otherIds.includes(targetId)) ||
        (leaverIds.includes(targetId) && otherIds.includes(clubId)),
    );
    return footingAt(
      {
        kinship: clubId === targetId ? "self" : mates ? "mates" : "none",
        ties: ours ? ties.filter((tie) => otherSide(tie, ours) === allianceId) : [],
        truceEndsAt: truce ? worldInstant(truce.endsAt) : null,
      },
      at,
    );
  };
}

/** Whether a club may attack or reinforce another at a given time, by which rule, and until when. */
export async function footingBetween(reader: Reader, { targetId, ...question }: Question): Promise<Footing> {
  return (await footingsTowards(reader, { ...question, targetIds: [targetId] }))(targetId);
}

/** An attack between enemies keeps their war going. It is one statement, so the caller needs no lock on either side. */
export async function recordAttack({ db, worldNow }: Context, ...attacks: readonly Clubs[]): Promise<void> {
  if (attacks.length === 0) return;
  const members = await db.allianceMember.findMany({
    where: { clubId: { in: attacks.flatMap(({ clubId, targetId }) => [clubId, targetId]) } },
  });
  const sideOf = new Map(members.map(({ clubId, allianceId }) => [clubId, allianceId]));
  const pairs = attacks.flatMap(({ clubId, targetId }) => {
    const [one, other] = [sideOf.get(clubId), sideOf.get(targetId)];
    return one && other ? pairOf(one, other) : [];
  });
  if (pairs.length === 0) return;
  const endsAt = after(worldNow, QUIET_WAR);
  await db.allianceTie.updateMany({
    where: { OR: pairs, kind: "enemy", endsAt: { gt: worldNow, lt: endsAt } },
    data: { endsAt },
  });
}
