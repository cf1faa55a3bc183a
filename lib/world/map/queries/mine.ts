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
    const [member, grounds, landmarks, room] = await Promise.all([
      membershipOf(db, clubId),
      groundSitesOf(db, clubId),
      db.$queryRaw<{ id: string; x: number; y: number }[]>`
        SELECT id, x, y FROM "Site" WHERE "holderId" = ${clubId} ORDER BY "heldAt"`,
      landmarkRoom(db, clubId),
    ]);
    return {
      grounds: grounds.map(({ id, name, x, y }) => ({ id, name, x, y })),
      landmarks,
      room,
      mayPlan: member !== null && may(member.role, "planAttacks"),
    };
  },
});
