import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { BADGE_FIELDS, toBadge } from "../badge";

export const myClub = defineQuery({
  name: "club.mine",
  summary: "The caller's club",
  access: anyClub,
  input: nothing,
  async run({ db }, { clubId }) {
    const club = await db.club.findUniqueOrThrow({
      where: { id: clubId },
      select: { ...BADGE_FIELDS, town: true, managerName: true, managerFace: true, showsGoals: true },
    });
    const { town, managerName, managerFace, showsGoals } = club;
    return { ...toBadge(club), town, managerName, managerFace, showsGoals };
  },
});
