import { defineCommand, nothing } from "@/lib/platform";
import { memberWhoMay } from "../../access";
import { announce, bothAlliances, closeProposal, counterpartInput, openTalks } from "../talks";

export const rejectProposal = defineCommand({
  name: "alliance.rejectProposal",
  summary: "Turns down another alliance's proposal, which changes nothing else",
  access: memberWhoMay("changeDiplomacy"),
  input: counterpartInput,
  output: nothing,
  subjects: bothAlliances,
  async run(context, officer, { allianceId }) {
    const talks = await openTalks(context, officer.allianceId, allianceId);
    const kind = await closeProposal(context, allianceId, officer.allianceId);
    await announce(context, talks, {
      what: "proposalRejected",
      by: officer.clubId,
      params: { kind },
      onlyTo: talks.them,
    });
    return {};
  },
});
