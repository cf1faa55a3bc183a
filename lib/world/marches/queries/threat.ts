import { anyClub, defineQuery, nothing, shownTime } from "@/lib/platform";

export const threat = defineQuery({
  name: "march.threat",
  summary: "How many away days are coming to the caller, and when the first arrives",
  access: anyClub,
  input: nothing,
  async run(reader, { clubId }) {
    const [{ count, first }] = await reader.db.$queryRaw<[{ count: number; first: number | null }]>`
      SELECT count(*)::int, min("arrivesAt") AS first FROM "March"
      WHERE "targetClubId" = ${clubId} AND leg = 'out' AND mission = 'attack'`;
    return { count, arrivesAt: shownTime(reader, first) };
  },
});
