import { membershipOf } from "@/lib/alliances";
import { may } from "@/lib/alliances/rules/permissions";
import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { landmarkRoom } from "../landmarks/room";
import { groundSitesOf } from "../sites";

export const mine = defineQuery({
  name: "map.mine",
  summary: "Where the caller's grounds and landmarks are, and how many landmarks it may hold",
  access: anyClub,
  input: nothing,
  async run({ db }, { clubId }) {
    const member = await membershipOf(db, clubId);
    const landmarks = await db.site.findMany({
      where: { holderId: clubId },
      select: { id: true, x: true, y: true },
      orderBy: { heldAt: "asc" },
    });
    return {
      grounds: (await groundSitesOf(db, clubId)).map(({ id, name, x, y }) => ({ id, name, x, y })),
      landmarks,
      room: await landmarkRoom(db, clubId),
      mayPlan: member !== null && may(member.role, "planAttacks"),
    };
  },
});
