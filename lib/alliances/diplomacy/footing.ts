import { shownTime, type Context, type Reader } from "@/lib/platform";
import { after, worldInstant, type WorldInstant } from "@/lib/platform/rules/time";
import { QUIET_WAR } from "../rules/balance";
import { footingAt, type Footing } from "../rules/footing";
import { pairOf, type StoredTie } from "./ties";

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
  readonly truces: readonly { leaverIds: string[]; otherIds: string[]; startsAt: number; endsAt: number }[];
  readonly ties: readonly StoredTie[];
}

interface Parties extends Pick<Question, "at"> {
  readonly clubIds: readonly string[];
  readonly targetIds: readonly string[];
}

/** The same as `footingBetween` for many clubs and targets, in one statement. Ask the answer about any pair. */
export async function footingsAmong(
  reader: Reader,
  { clubIds, targetIds, at = reader.worldNow }: Parties,
): Promise<(question: Omit<Question, "at">) => Footing> {
  const [{ members, truces, ties }] = await reader.db.$queryRaw<[Bonds]>`
    WITH member AS (
      SELECT "clubId", "allianceId", (extract(epoch FROM "joinedAt") * 1000)::float8 AS "joinedAt"
      FROM "AllianceMember" WHERE "clubId" = ANY(${[...clubIds, ...targetIds]}::text[])
    ), ours AS (SELECT "allianceId" FROM member WHERE "clubId" = ANY(${clubIds}::text[]))
    SELECT (SELECT coalesce(json_agg(member), '[]') FROM member) AS members,
      (SELECT coalesce(json_agg(truce ORDER BY "endsAt" DESC), '[]') FROM "AllianceTruce" truce
       WHERE "endsAt" > ${at}::float8 AND ${clubIds}::text[] && ("leaverIds" || "otherIds")) AS truces,
      (SELECT coalesce(json_agg(tie ORDER BY id), '[]') FROM "AllianceTie" tie
       WHERE "firstId" = ANY(ARRAY(TABLE ours)) OR "secondId" = ANY(ARRAY(TABLE ours))) AS ties`;
  const memberships = new Map(members.map((member) => [member.clubId, member]));
  return ({ clubId, targetId, departedAt }) => {
    const [ours, target] = [memberships.get(clubId)?.allianceId, memberships.get(targetId)];
    const setOut = shownTime(reader, departedAt) ?? Infinity;
    const theirs = target && target.joinedAt <= setOut ? target.allianceId : undefined;
    const mates = ours !== undefined && ours === theirs;
    const pair = ours && theirs && pairOf(ours, theirs);
    const truce = truces.find(
      ({ leaverIds, otherIds, startsAt }) =>
        startsAt <= (departedAt ?? at) &&
        ((leaverIds.includes(clubId) && otherIds.includes(targetId)) ||
          (leaverIds.includes(targetId) && otherIds.includes(clubId))),
    );
    return footingAt(
      {
        kinship: clubId === targetId ? "self" : mates ? "mates" : "none",
        ties: pair
          ? ties.filter(({ firstId, secondId }) => firstId === pair.firstId && secondId === pair.secondId)
          : [],
        truceEndsAt: truce ? worldInstant(truce.endsAt) : null,
      },
      at,
    );
  };
}

/** Whether a club may attack or reinforce another at a given time, by which rule, and until when. */
export async function footingBetween(reader: Reader, question: Question): Promise<Footing> {
  const { clubId, targetId, at } = question;
  return (await footingsAmong(reader, { clubIds: [clubId], targetIds: [targetId], at }))(question);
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
