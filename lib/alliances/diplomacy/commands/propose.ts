import { z } from "zod";
import { requireVoice } from "@/lib/clubs";
import { defineCommand, emit, nothing, proseInput, refuse, schedule } from "@/lib/platform";
import { after } from "@/lib/platform/rules/time";
import { memberWhoMay } from "../../access";
import { proposalMade } from "../../events";
import { requireUnderDailyLimit } from "../../log";
import { isLedByComputer } from "../../roster";
import { PROPOSAL_LIFE, PROPOSAL_NOTE, PROPOSALS_A_DAY } from "../../rules/balance";
import { openToAgree, PROPOSALS } from "../../rules/diplomacy";
import { lapseProposal } from "../jobs/lapse-proposal";
import { announce, between, bothAlliances, counterpartInput, openTalks, requireTreatyRoom } from "../talks";

export const propose = defineCommand({
  name: "alliance.propose",
  summary: "Proposes to be allies, a non-aggression pact or peace. Proposing a treaty that is under notice renews it",
  access: memberWhoMay("changeDiplomacy"),
  input: counterpartInput.extend({ kind: z.enum(PROPOSALS), note: proseInput(PROPOSAL_NOTE).default("") }),
  output: nothing,
  subjects: bothAlliances,
  async run(context, { allianceId: fromId, clubId }, { allianceId: toId, kind, note }) {
    await requireVoice(context, clubId, note);
    const { db, worldNow } = context;
    const talks = await openTalks(context, fromId, toId);
    if (!openToAgree(talks.ties, worldNow).includes(kind)) {
      throw refuse(kind === "peace" ? "diplomacy.notAtWar" : "diplomacy.alreadyAgreed");
    }
    const open = await db.allianceProposal.findFirst({ where: between(fromId, toId) });
    if (open) throw refuse(open.fromId === fromId ? "diplomacy.alreadyProposed" : "diplomacy.answerFirst");
    if (kind !== "peace") await requireTreatyRoom(context, talks.us, talks.them, kind);
    await requireUnderDailyLimit(context, fromId, "diplomacy.treatyProposed", PROPOSALS_A_DAY);

    const lapsesAt = after(worldNow, PROPOSAL_LIFE);
    await db.allianceProposal.createMany({ data: { fromId, toId, kind, note, lapsesAt } });
    await schedule(context, lapseProposal, lapsesAt, { fromId, toId });
    await announce(context, talks, { what: "treatyProposed", by: clubId, params: { kind }, onlyTo: talks.them });
    await emit(context, proposalMade, { fromId, toId, isToComputer: isLedByComputer(talks.them) });
    return {};
  },
});
