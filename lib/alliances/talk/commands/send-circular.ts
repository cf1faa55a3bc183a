import { z } from "zod";
import { requireVoice } from "@/lib/clubs";
import { amountInput, defineCommand, keepPace, proseInput, refuse } from "@/lib/platform";
import { HOUR } from "@/lib/platform/rules/time";
import { memberWhoMay, ownAlliance } from "../../access";
import { writeLog } from "../../log";
import { CIRCULAR_HOURS, CIRCULAR_RATE, CIRCULAR_TEXT, MAX_ACTIVE_CIRCULARS } from "../../rules/talk";
import { refreshCirculars } from "../circulars";

export const sendCircular = defineCommand({
  name: "alliance.sendCircular",
  summary: "Puts a banner across every other member's game, for `hours` of real time",
  access: memberWhoMay("sendCirculars"),
  input: z.object({
    text: proseInput(CIRCULAR_TEXT),
    hours: amountInput(CIRCULAR_HOURS).default(CIRCULAR_HOURS.usual),
  }),
  output: z.object({ id: z.int() }),
  subjects: ownAlliance,
  async run(context, { allianceId, clubId }, { text, hours }) {
    await requireVoice(context, clubId, text);
    const { db, now } = context;
    const at = new Date(now);
    const active = await db.circular.count({ where: { allianceId, endsAt: { gt: at } } });
    if (active >= MAX_ACTIVE_CIRCULARS) throw refuse("talk.tooManyCirculars", { max: MAX_ACTIVE_CIRCULARS });
    const sent = await db.circular.findFirst({
      where: { clubId },
      orderBy: { at: "desc" },
      skip: CIRCULAR_RATE.max - 1,
    });
    keepPace(CIRCULAR_RATE, sent?.at, now, "talk.circularsTooFast");
    const endsAt = new Date(now + hours * HOUR);
    const dismissedBy = [clubId];
    const { id } = await db.circular.create({ data: { allianceId, clubId, text, at, endsAt, dismissedBy } });
    await writeLog(context, allianceId, { kind: "talk.circularSent", by: clubId, params: { hours } });
    await refreshCirculars(context, allianceId);
    return { id };
  },
});
