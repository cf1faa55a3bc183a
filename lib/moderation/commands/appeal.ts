import { z } from "zod";
import { asModerator } from "@/lib/accounts";
import { DESK } from "@/lib/fair-play";
import { anyAccount, defineCommand, idInput, missing, nothing, proseInput, refuse } from "@/lib/platform";
import { claimCase, loadCase } from "../cases/claims";
import { matterOf } from "../cases/matter";
import { refreshDesk, requireJudge } from "../cases/moderators";
import { columnsOf } from "../cases/people";
import { APPEAL, REASON, URGENCY } from "../rules/balance";
import { headlineOf, storedEvidence } from "../rules/evidence";
import { shutsOut } from "../rules/outcomes";
import { appealKey, loadRuling, settleRuling } from "../rulings/record";
import { rulingSubjects } from "../rulings/targets";

export const appeal = defineCommand({
  name: "moderation.appeal",
  summary: "Appeals a ruling on the caller, once",
  access: anyAccount,
  input: z.object({ rulingId: idInput, text: proseInput(APPEAL) }),
  output: nothing,
  subjects: () => [DESK],
  async run(context, { accountId }, { rulingId, text }) {
    const { db, now } = context;
    const ruling = await db.ruling.findFirst({ where: { id: rulingId, accountId } });
    if (!ruling) throw missing("moderation.unknownRuling");
    if (ruling.undoneAt) throw refuse("moderation.undone");
    if (ruling.appeal !== null) throw refuse("moderation.appealed");
    await db.ruling.updateMany({ where: { id: rulingId }, data: { appeal: text } });
    const { outcome, moderatorId, until } = ruling;
    const evidence = { ...storedEvidence.parse((await loadCase(db, ruling.caseId)).evidence), rulingId };
    const people = evidence.people.filter((person) => person.accountId === accountId);
    const isShutOut = shutsOut(outcome) && (!until || +until > now);
    await db.moderationCase.createMany({
      data: {
        ...columnsOf(evidence),
        headline: { ...headlineOf({ ...evidence, people, pairs: [] }, text), appealed: { outcome, moderatorId } },
        kind: "appeal",
        key: appealKey(rulingId),
        urgency: isShutOut ? URGENCY.appealWhileShutOut : URGENCY.appeal,
        openedAt: new Date(now),
      },
    });
    await refreshDesk(context);
    return {};
  },
});

export const hearAppeal = defineCommand({
  name: "moderation.hearAppeal",
  summary: "Grants an appeal, which undoes the ruling, or refuses it. Whoever ruled stands aside if anyone else can",
  access: asModerator,
  input: z.object({ rulingId: idInput, verdict: z.enum(["granted", "refused"]), reason: proseInput(REASON) }),
  output: nothing,
  subjects: rulingSubjects,
  async run(context, { accountId }, { rulingId, verdict, reason }) {
    const { db } = context;
    const found = await db.moderationCase.findFirst({ where: { key: appealKey(rulingId), closedAt: null } });
    if (!found) throw refuse("moderation.noAppeal");
    const judge = await requireJudge(context, accountId, matterOf(found));
    await claimCase(context, found, accountId);
    const step = verdict === "granted" ? "appealGranted" : "appealRefused";
    await settleRuling(context, await loadRuling(db, rulingId), { step, judge, reason });
    return {};
  },
});
