import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { listCirculars } from "../circulars";

export const circulars = defineQuery({
  name: "alliance.circulars",
  summary: "The active circulars of the caller's alliance, newest first. None for a club with no alliance",
  access: anyClub,
  input: nothing,
  async run({ db, now }, { clubId }) {
    const active = await listCirculars(db, {
      alliance: { members: { some: { clubId } } },
      endsAt: { gt: new Date(now) },
    });
    return { circulars: active.map(({ view, dismissedBy }) => ({ ...view, dismissed: dismissedBy.includes(clubId) })) };
  },
});
