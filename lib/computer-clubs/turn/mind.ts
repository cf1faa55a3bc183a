import type { Context } from "@/lib/platform";
import { seededRandom, type Random } from "@/lib/platform/rules/random";
import { agentFor, type Agent } from "../agent";
import { rivalry, type Rivalry } from "../alliances/rivalry";
import { characterOf, RIVAL_CHARACTER, type Character } from "../rules/character";

/** What a club knows as it begins a turn. */
export interface Mind extends Agent {
  readonly random: Random;
  readonly character: Character;
  readonly clubhouse: number;
  readonly allianceId: string | undefined;
  readonly isJarl: boolean;
  /** For a club in the rival alliance. */
  readonly rivalry: Rivalry | undefined;
}

export async function makeUpMind(context: Context, clubId: string): Promise<Mind> {
  const { db, worldNow, runtime } = context;
  const { membership: member } = await db.club.findUniqueOrThrow({
    where: { id: clubId },
    select: {
      membership: { select: { allianceId: true, role: true, alliance: { select: { house: true } } } },
    },
  });
  const clubhouse = await db.building.findFirst({ where: { groundId: clubId, kind: "clubhouse" } });
  const isRival = member?.alliance.house?.house === "rival";
  return {
    ...agentFor(context, clubId),
    // The secret keeps anyone who knows the world's seed from foretelling an attack.
    random: seededRandom(runtime.secret, "turn", clubId, worldNow),
    character: { ...characterOf(clubId), ...(isRival && RIVAL_CHARACTER) },
    clubhouse: clubhouse?.level ?? 0,
    allianceId: member?.allianceId,
    isJarl: member?.role === "jarl",
    rivalry: isRival ? await rivalry(context, member.allianceId) : undefined,
  };
}
