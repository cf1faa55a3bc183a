import { BADGE_FIELDS, toBadge } from "@/lib/clubs";
import { anyClub, defineQuery, nothing } from "@/lib/platform";

export const blocked = defineQuery({
  name: "mail.blocked",
  summary: "The clubs that the caller has blocked",
  access: anyClub,
  input: nothing,
  async run({ db }, { clubId }) {
    const where = { blockedBy: { some: { clubId } } };
    const rows = await db.club.findMany({ where, orderBy: { nameKey: "asc" }, select: BADGE_FIELDS });
    return { clubs: rows.map(toBadge) };
  },
});
