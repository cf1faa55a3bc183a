import { z } from "zod";
import { anyClub, defineCommand, idInput, nothing } from "@/lib/platform";
import { clubAndAlliance } from "../access";
import { closeApplication } from "../applications";

export const withdrawApplication = defineCommand({
  name: "alliance.withdrawApplication",
  summary: "Takes back one's own application",
  access: anyClub,
  input: z.object({ allianceId: idInput }),
  output: nothing,
  subjects: clubAndAlliance,
  async run(context, { clubId }, { allianceId }) {
    await closeApplication(context, allianceId, clubId);
    return {};
  },
});
