import { anyClub, defineQuery, nothing, shownTime } from "@/lib/platform";

export const threat = defineQuery({
  name: "march.threat",
  summary: "How many away days are coming to the caller, and when the first arrives",
  access: anyClub,
  input: nothing,
  async run(reader, { clubId }) {
    const where = { targetClubId: clubId, leg: "out", mission: "attack" };
    const { _count, _min } = await reader.db.march.aggregate({ where, _count: true, _min: { arrivesAt: true } });
    return { count: _count, arrivesAt: shownTime(reader, _min.arrivesAt) };
  },
});
