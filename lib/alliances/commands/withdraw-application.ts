import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, idInput, nothing } from "@/lib/platform";
import { allianceSubject } from "../access";
import { closeApplication } from "../applications";

export const withdrawApplication = defineCommand({
  name: "alliance.withdrawApplication",
  summary: "Takes back one's own application",
  access: anyClub,
  input: z.object({ allianceId: idInput }),
  output: nothing,
  subjects: ({ clubId }, { allianceId }) => [clubSubject(clubId), allianceSubject(allianceId)],
  async run(context, { clubId }, { allianceId }) {
    await closeApplication(context, allianceId, clubId);
    return {};
  },
});
