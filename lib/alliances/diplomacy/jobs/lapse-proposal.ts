import { z } from "zod";
import { defineJob } from "@/lib/platform";
import { allianceSubject } from "../../access";
import { announce, closeProposal, openTalks } from "../talks";

export const lapseProposal = defineJob({
  name: "alliance.lapseProposal",
  clock: "world",
  payload: z.object({ fromId: z.string(), toId: z.string() }),
  subjects: ({ fromId, toId }) => [allianceSubject(fromId), allianceSubject(toId)],
  async run(context, { fromId, toId }) {
    const where = { fromId, toId, lapsesAt: { lte: context.worldNow } };
    if ((await context.db.allianceProposal.count({ where })) === 0) return;
    const talks = await openTalks(context, fromId, toId);
    const kind = await closeProposal(context, fromId, toId);
    await announce(context, talks, { what: "proposalLapsed", params: { kind }, onlyTo: talks.us });
  },
});
