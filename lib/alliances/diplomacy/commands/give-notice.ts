import { z } from "zod";
import { defineCommand, refuse, shownTime } from "@/lib/platform";
import { memberWhoMay } from "../../access";
import { treatyAt } from "../../rules/diplomacy";
import { beginBreak } from "../breaking";
import { announce, bothAlliances, counterpartInput, openTalks } from "../talks";

export const giveNotice = defineCommand({
  name: "alliance.giveNotice",
  summary: "Ends a treaty, which holds until the notice runs out at `endsAt`",
  access: memberWhoMay("changeDiplomacy"),
  input: counterpartInput,
  output: z.object({ endsAt: z.number() }),
  subjects: bothAlliances,
  async run(context, officer, { allianceId }) {
    const talks = await openTalks(context, officer.allianceId, allianceId);
    const treaty = treatyAt(talks.ties, context.worldNow);
    if (!treaty) throw refuse("diplomacy.noTreaty");
    if (treaty.endsAt !== null) throw refuse("diplomacy.alreadyUnderNotice");
    const { at, hours } = await beginBreak(context, talks, "neutral");
    await announce(context, talks, { what: "noticeGiven", by: officer.clubId, params: { kind: treaty.kind, hours } });
    return { endsAt: shownTime(context, at) };
  },
});
