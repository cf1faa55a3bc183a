import { defineQuery, nothing } from "@/lib/platform";
import { memberWhoMay } from "../../access";
import { CIRCULARS_KEPT_FOR, mayEndCircular } from "../../rules/talk";
import { loadMembers } from "../audience";
import { listCirculars } from "../circulars";

export const circularDesk = defineQuery({
  name: "alliance.circularDesk",
  summary: "The active circulars, with how many members have dismissed each, and the latest past ones",
  access: memberWhoMay("sendCirculars"),
  input: nothing,
  async run({ db, now }, officer) {
    const { allianceId } = officer;
    const [members, active, past] = await Promise.all([
      loadMembers(db, allianceId),
      listCirculars(db, { allianceId, endsAt: { gt: new Date(now) } }),
      listCirculars(db, { allianceId, endsAt: { lte: new Date(now), gte: new Date(now - CIRCULARS_KEPT_FOR) } }),
    ]);
    return {
      active: active.map(({ view, dismissedBy }) => ({
        ...view,
        readers: members.filter(({ clubId }) => dismissedBy.includes(clubId)).length,
        mayEnd: mayEndCircular(
          officer,
          members.find(({ clubId }) => clubId === view.club.id),
        ),
      })),
      past: past.map(({ view }) => view),
    };
  },
});
