import { defineCommand, nothing } from "@/lib/platform";
import { memberWhoMay } from "../../access";
import { announce, bothAlliances, closeProposal, counterpartInput, openTalks } from "../talks";

export const withdrawProposal = defineCommand({
  name: "alliance.withdrawProposal",
  summary: "Takes back one's own proposal",
  access: memberWhoMay("changeDiplomacy"),
  input: counterpartInput,
  output: nothing,
  subjects: bothAlliances,
  async run(context, officer, { allianceId }) {
    const talks = await openTalks(context, officer.allianceId, allianceId);
    const kind = await closeProposal(context, officer.allianceId, allianceId);
    await announce(context, talks, {
      what: "proposalWithdrawn",
      by: officer.clubId,
      params: { kind },
      onlyTo: talks.them,
    });
    return {};
  },
});
