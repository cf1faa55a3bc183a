import type { Reader } from "@/lib/platform";

/** The alliances that are this one's allies now, itself left out. One under notice still is. */
export async function alliesOf({ db, worldNow }: Reader, allianceId: string): Promise<string[]> {
  const ties = await db.allianceTie.findMany({
    where: {
      kind: "ally",
      AND: [
        { OR: [{ firstId: allianceId }, { secondId: allianceId }] },
        { OR: [{ endsAt: null }, { endsAt: { gt: worldNow } }] },
      ],
    },
  });
  return ties.map(({ firstId, secondId }) => (firstId === allianceId ? secondId : firstId));
}
