import { z } from "zod";
import { loadBadge } from "@/lib/clubs";
import { anyClub, defineQuery, idInput, shownTime } from "@/lib/platform";
import type { RealInstant } from "@/lib/platform/rules/time";
import { FLAG_FIELDS, toFlag } from "../../flags";
import type { Ruling } from "../../rules/footing";
import { footingBetween } from "../footing";

export const footing = defineQuery({
  name: "alliance.footing",
  summary: "Another club's alliance, and whether the caller may attack or reinforce it, by which rule and until when",
  access: anyClub,
  input: z.object({ clubId: idInput }),
  async run(reader, { clubId }, { clubId: targetId }) {
    const { db } = reader;
    const club = await loadBadge(db, targetId);
    const member = await db.allianceMember.findUnique({
      where: { clubId: targetId },
      select: { alliance: { select: FLAG_FIELDS } },
    });
    const { attack, reinforce, bonus } = await footingBetween(reader, { clubId, targetId });
    const shown = (ruling: Ruling): Ruling<RealInstant> => ({ ...ruling, until: shownTime(reader, ruling.until) });
    return {
      club,
      alliance: member && toFlag(member.alliance),
      attack: shown(attack),
      reinforce: shown(reinforce),
      bonus,
    };
  },
});
