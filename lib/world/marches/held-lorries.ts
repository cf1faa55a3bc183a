import { refundProblem } from "@/lib/ground/rules/refunds";
import type { Reader } from "@/lib/platform";
import type { March } from "./march";

/** Those of the marches that are lorries which can't be recalled, because a short drive would hide their load from a raid. */
export async function heldLorries({ db, worldNow }: Reader, marches: readonly March[]): Promise<March[]> {
  const lorries = marches.filter(({ mission, leg }) => mission === "haul" && leg === "out");
  if (lorries.length === 0) return [];
  const homes = await db.ground.findMany({
    where: { id: { in: lorries.map(({ homeId }) => homeId) } },
    select: { id: true, attackUntil: true, raidedAt: true },
  });
  return lorries.filter(({ homeId, departedAt }) =>
    homes.some((home) => home.id === homeId && refundProblem(home, departedAt, worldNow)),
  );
}
