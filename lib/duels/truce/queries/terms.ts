import { z } from "zod";
import { anyClub, defineQuery, idInput, shownTime } from "@/lib/platform";
import type { RealInstant } from "@/lib/platform/rules/time";
import { covers, type Cover } from "../../rules/truce/bars";
import { coversOf } from "../cover";
import { shownBar, termsBetween } from "../guard";

export const truceTerms = defineQuery({
  name: "truce.terms",
  summary: "Why the caller may not attack a club and until when, and what protection of its own an attack would end",
  access: anyClub,
  input: z.object({ clubId: idInput, place: z.enum(["home", "other"]).default("home") }),
  async run(reader, { clubId }, { clubId: targetId, place }) {
    const { bar } = await termsBetween(reader, { clubId, targetId, atHome: place === "home" });
    const cover = await coversOf(reader, [clubId, targetId]);
    const endOf = (spell: Cover["shield"]): RealInstant | null =>
      covers(spell, reader.worldNow) ? shownTime(reader, spell.until) : null;
    return {
      bar: shownBar(reader, bar),
      forfeits: {
        protectionUntil: cover.get(targetId)?.isComputer ? null : endOf(cover.get(clubId)?.beginner),
        shieldUntil: endOf(cover.get(clubId)?.shield),
      },
    };
  },
});
