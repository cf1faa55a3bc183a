import { anyClub, defineQuery, nothing } from "@/lib/platform";
import type { Club } from "@/lib/platform/generated/client";
import { toBadge } from "../badge";

export const myClub = defineQuery({
  name: "club.mine",
  summary: "The caller's club",
  access: anyClub,
  input: nothing,
  async run({ db }, { clubId }) {
    const [club] = await db.$queryRaw<[Club]>`SELECT * FROM "Club" WHERE id = ${clubId}`;
    const { town, managerName, managerFace, showsGoals } = club;
    return { ...toBadge(club), town, managerName, managerFace, showsGoals };
  },
});
