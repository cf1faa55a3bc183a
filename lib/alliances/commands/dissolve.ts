import { defineCommand, nothing } from "@/lib/platform";
import { memberWhoMay, ownAlliance } from "../access";
import { disband } from "../leaving";
import { loadRoster } from "../roster";

export const dissolve = defineCommand({
  name: "alliance.dissolve",
  summary: "Ends the alliance for everyone",
  access: memberWhoMay("dissolve"),
  input: nothing,
  output: nothing,
  subjects: ownAlliance,
  async run(context, { allianceId }) {
    await disband(context, await loadRoster(context.db, allianceId));
    return {};
  },
});
