import { z } from "zod";
import { stockSchema } from "@/lib/ground/rules/stock-schema";
import { bySide, teamSchema } from "@/lib/match";
import { SIDES, type BySide, type Side } from "@/lib/match/rules/pitch";
import { missing, refresh, type Context, type Db, type Holding, type Subject } from "@/lib/platform";
import { after, DAY, realInstant, type RealInstant } from "@/lib/platform/rules/time";
import { ALERT_TIME, KEPT_FOR, LIVE } from "../rules/play/balance";
import { DUEL_KINDS, STARS, type DuelKind } from "../rules/play/spoils";
import { poolSchema } from "./pool";

export const subjectSchema = z.custom<Subject>((value) => typeof value === "string");

export const termsSchema = z.object({
  version: z.literal(1),
  teams: bySide(teamSchema.extend({ isComputer: z.boolean() })),
  /** Of each club's best eleven, so that fielding a weak one earns nothing. */
  ratings: bySide(z.number()),
  crowd: z.enum(["home", "away", "neutral"]),
  /** A friendly, or a duel within one household, gives nothing to anyone. */
  hasStakes: z.boolean(),
  pool: poolSchema,
  carry: z.int().nullable(),
  lootTo: z.custom<Holding>((value) => typeof value === "string"),
  gate: z.int(),
  /** Whatever the feature that asked for the duel knows it by, and what its final whistle locks. */
  ref: z.string().nullable(),
  subjects: z.array(subjectSchema),
  /** The clubs whose supporters were in the stands, which may see the match once it is over. */
  spectators: bySide(z.array(z.string())).default({ home: [], away: [] }),
});
export type Terms = z.infer<typeof termsSchema>;

const resultSchema = z.object({
  version: z.literal(1),
  score: bySide(z.int()),
  stars: z.literal(STARS),
  trophies: bySide(z.int()),
  loot: stockSchema,
  gate: z.int(),
  shieldHours: z.number(),
  /** Which coaches took control. */
  coached: bySide(z.boolean()),
  /** How often the ground was looted by others while this was played. */
  lateHalvings: z.int().default(0),
  /** Whose league tables it counts for. */
  ranked: bySide(z.boolean()).default({ home: true, away: true }),
});
export type Result = z.infer<typeof resultSchema>;

export interface Duel {
  readonly id: string;
  readonly kind: DuelKind;
  /** The defender is at home. A club that has been deleted is null. */
  readonly clubIds: BySide<string | null>;
  readonly startedAt: RealInstant;
  readonly terms: Terms;
  readonly result: Result | null;
}

type Row = NonNullable<Awaited<ReturnType<Db["duel"]["findUnique"]>>>;

export function toDuel(row: Row): Duel {
  return {
    id: row.id,
    kind: z.enum(DUEL_KINDS).parse(row.kind),
    clubIds: { home: row.defenderId, away: row.attackerId },
    startedAt: realInstant(row.startedAt),
    terms: termsSchema.parse(row.terms),
    result: row.result === null ? null : resultSchema.parse(row.result),
  };
}

export async function findDuel(db: Db, id: string): Promise<Duel | null> {
  const row = await db.duel.findUnique({ where: { id } });
  return row && toDuel(row);
}

/** Someone else's duel is as unknown as one that never was. */
export async function loadOwnDuel(db: Db, clubId: string, id: string): Promise<{ duel: Duel; side: Side }> {
  const duel = await findDuel(db, id);
  const side = SIDES.find((candidate) => duel?.clubIds[candidate] === clubId);
  if (!duel || !side) throw missing("duel.unknown", { days: KEPT_FOR.duels / DAY });
  return { duel, side };
}

/** The same for reading, which spectators may do too. */
export async function loadSeenDuel(
  db: Db,
  clubId: string,
  id: string,
): Promise<{ duel: Duel; side: Side; isSpectator: boolean }> {
  const duel = await findDuel(db, id);
  const own = SIDES.find((side) => duel?.clubIds[side] === clubId);
  const side = own ?? SIDES.find((stand) => duel?.result && duel.terms.spectators[stand].includes(clubId));
  if (!duel || !side) throw missing("duel.unknown", { days: KEPT_FOR.duels / DAY });
  return { duel, side, isSpectator: own === undefined };
}

export const alertEndOf = ({ startedAt }: Duel): RealInstant => after(startedAt, ALERT_TIME);
export const deadlineOf = ({ startedAt }: Duel): RealInstant => after(startedAt, LIVE.longest);

export const duelSubject = (duelId: string): Subject => `duel:${duelId}`;

export function refreshDuel(context: Context, { clubIds }: Pick<Duel, "clubIds">, query = "duel"): void {
  context.tell([clubIds.home ?? [], clubIds.away ?? []].flat(), refresh, { queries: [query] });
}
