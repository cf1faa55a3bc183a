import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { anyClub, because, defineCommand, nothing, refresh } from "@/lib/platform";
import { storePlan } from "../plans";
import { isLegalSession } from "../rules/plan";
import { sessionPlanSchema } from "../rules/report";

const session = sessionPlanSchema.refine(isLegalSession, because("training.badBlocks"));

export const savePlan = defineCommand({
  name: "training.savePlan",
  summary: "Sets Tuesday's and Thursday's sessions for every week to come; null leaves them to the assistant",
  access: anyClub,
  input: z.object({ sessions: z.tuple([session, session]).readonly().nullable() }),
  output: nothing,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }, { sessions }) {
    await storePlan(context.db, clubId, sessions);
    context.tell([clubId], refresh, { queries: ["training.plan"] });
    return {};
  },
});
