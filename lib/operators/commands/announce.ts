import { z } from "zod";
import { asOperator } from "@/lib/accounts";
import { amountInput, defineCommand, nothing, proseInput, refuse } from "@/lib/platform";
import { HOUR } from "@/lib/platform/rules/time";
import { ANNOUNCEMENTS, refreshAnnouncements } from "../announcements";
import { ANNOUNCEMENT, ANNOUNCEMENT_HOURS, MOST_ANNOUNCEMENTS } from "../rules/limits";

export const announce = defineCommand({
  name: "operator.announce",
  summary: "Shows a banner to the whole world for some hours",
  access: asOperator,
  input: z.object({ text: proseInput(ANNOUNCEMENT), hours: amountInput(ANNOUNCEMENT_HOURS) }),
  output: nothing,
  subjects: () => [ANNOUNCEMENTS],
  async run(context, _operator, { text, hours }) {
    const { db, now } = context;
    await db.announcement.deleteMany({ where: { endsAt: { lte: new Date(now) } } });
    if ((await db.announcement.count()) >= MOST_ANNOUNCEMENTS) {
      throw refuse("operator.manyAnnouncements", { most: MOST_ANNOUNCEMENTS });
    }
    await db.announcement.createMany({ data: { text, postedAt: new Date(now), endsAt: new Date(now + hours * HOUR) } });
    refreshAnnouncements(context);
    return {};
  },
});
