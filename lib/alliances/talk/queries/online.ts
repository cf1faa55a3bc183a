import { onlineAmong } from "@/lib/clubs";
import { anyClub, defineQuery, nothing } from "@/lib/platform";

export const online = defineQuery({
  name: "alliance.online",
  summary: "The members of the caller's alliance who have the game open. None for a club with no alliance",
  access: anyClub,
  input: nothing,
  async run({ db }, { clubId }) {
    const members = await db.allianceMember.findMany({ where: { alliance: { members: { some: { clubId } } } } });
    const memberIds = members.map((member) => member.clubId);
    return { clubIds: [...(await onlineAmong(db, memberIds))] };
  },
});
