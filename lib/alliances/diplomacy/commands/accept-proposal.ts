import { z } from "zod";
import { defineCommand, emit, nothing, refuse, type Context } from "@/lib/platform";
import { memberWhoMay } from "../../access";
import { treatyEnded, treatyMade } from "../../events";
import { PAST_TREATIES_KEPT_FOR } from "../../rules/balance";
import { PROPOSALS, treatyAt, type Treaty } from "../../rules/diplomacy";
import {
  announce,
  bothAlliances,
  closeProposal,
  counterpartInput,
  openTalks,
  requireTreatyRoom,
  type Talks,
} from "../talks";
import { involving, pairOf } from "../ties";

/** The new treaty takes the place of any that holds, and giving up an ally for it counts as notice. */
async function sign(context: Context, { us, them, ties }: Talks, kind: Treaty): Promise<void> {
  const { db, worldNow } = context;
  await requireTreatyRoom(context, us, them, kind);
  await requireTreatyRoom(context, them, us, kind);
  const old = treatyAt(ties, worldNow);
  if (old)
    await db.allianceTie.updateMany({
      where: { id: old.id },
      data: { endsAt: worldNow, noticeAt: old.noticeAt ?? worldNow },
    });
  await db.allianceTie.deleteMany({
    where: { ...involving(us.id), endsAt: { lt: worldNow - PAST_TREATIES_KEPT_FOR } },
  });
  await db.allianceTie.createMany({ data: { ...pairOf(us.id, them.id), kind, startsAt: worldNow } });
  if (old) await emit(context, treatyEnded, { allianceIds: [us.id, them.id] });
}

export const acceptProposal = defineCommand({
  name: "alliance.acceptProposal",
  summary: "Accepts another alliance's proposal, which applies at once to the members of both",
  access: memberWhoMay("changeDiplomacy"),
  input: counterpartInput.extend({
    kind: z.enum(PROPOSALS).describe("What is being accepted, in case the proposal has been changed for another"),
  }),
  output: nothing,
  subjects: bothAlliances,
  async run(context, officer, { allianceId, kind }) {
    const talks = await openTalks(context, officer.allianceId, allianceId);
    if ((await closeProposal(context, allianceId, officer.allianceId)) !== kind)
      throw refuse("diplomacy.proposalChanged");
    // Any agreement ends a war, or calls off one that has yet to begin.
    await context.db.allianceTie.deleteMany({ where: { ...pairOf(officer.allianceId, allianceId), kind: "enemy" } });
    if (kind !== "peace") await sign(context, talks, kind);
    await emit(context, treatyMade, { allianceIds: [officer.allianceId, allianceId], kind });
    await announce(context, talks, { what: "treatyMade", by: officer.clubId, params: { kind } });
    return {};
  },
});
