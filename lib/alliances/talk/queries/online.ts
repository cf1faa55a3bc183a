import { anyClub, defineQuery, nothing } from "@/lib/platform";

export const online = defineQuery({
  name: "alliance.online",
  summary: "The members of the caller's alliance who have the game open. None for a club with no alliance",
  access: anyClub,
  input: nothing,
  async run({ db }, { clubId }) {
    const present = await db.$queryRaw<{ clubId: string }[]>`
      SELECT "clubId" FROM "AllianceMember" member
      WHERE "allianceId" = (SELECT "allianceId" FROM "AllianceMember" WHERE "clubId" = ${clubId})
        AND EXISTS (SELECT FROM "Presence" WHERE "clubId" = member."clubId" OFFSET 0)`;
    return { clubIds: present.map((member) => member.clubId) };
  },
});
