import { z } from "zod";
import { loadBadge } from "@/lib/clubs";
import { kitSchema } from "@/lib/clubs/rules/kit-schema";
import type { Db } from "@/lib/platform";
import { loadSquad } from "@/lib/squad";
import { LEAVING_REASONS } from "@/lib/squad/rules/summer";
import { alphabetical } from "./league";
import type { Progress } from "./progress";
import { loadRosters } from "./rivals";
import { MATCHDAYS } from "./rules/balance";
import { topScorers } from "./rules/scorers";

const mover = z.object({ id: z.string(), name: z.string() });

/** What a past season's pages need once its rivals have moved on. */
export const yearbookSchema = z.object({
  version: z.literal(1),
  teams: z.array(z.object({ id: z.string(), name: z.string(), kit: kitSchema })),
  scorers: z.array(z.object({ playerId: z.string(), name: z.string(), teamId: z.string(), goals: z.int() })),
  /** The club's own summer. */
  left: z.array(mover.extend({ reason: z.enum(LEAVING_REASONS) })),
  arrived: z.array(mover),
});
export type Yearbook = z.infer<typeof yearbookSchema>;
export type LeaguePages = Pick<Yearbook, "teams" | "scorers">;

/** The present season's teams, and its scorers as far as the results are known. */
export async function loadLeaguePages(db: Db, { clubId, season, matchday }: Progress): Promise<LeaguePages> {
  const [club, players, rivals, known] = await Promise.all([
    loadBadge(db, clubId),
    loadSquad(db, clubId),
    loadRosters(db, clubId),
    db.$queryRaw<{ id: string }[]>`
      SELECT unnest("scorerIds") AS id FROM "Fixture"
      WHERE "clubId" = ${clubId} AND season = ${season} AND matchday BETWEEN 1 AND ${Math.min(MATCHDAYS, matchday - 1)}`,
  ]);
  const teams = alphabetical([{ ...club, players }, ...rivals]);
  const scorerIds = known.map(({ id }) => id);
  return { teams: teams.map(({ id, name, kit }) => ({ id, name, kit })), scorers: topScorers(scorerIds, teams) };
}
