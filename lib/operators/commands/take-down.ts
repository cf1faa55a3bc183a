import { z } from "zod";
import { asOperator } from "@/lib/accounts";
import { defineCommand, idInput, nothing } from "@/lib/platform";
import { ANNOUNCEMENTS, refreshAnnouncements } from "../announcements";

export const takeDown = defineCommand({
  name: "operator.takeDown",
  summary: "Ends an announcement early",
  access: asOperator,
  input: z.object({ announcementId: idInput }),
  output: nothing,
  subjects: () => [ANNOUNCEMENTS],
  async run(context, _operator, { announcementId }) {
    await context.db.announcement.deleteMany({ where: { id: announcementId } });
    refreshAnnouncements(context);
    return {};
  },
});
