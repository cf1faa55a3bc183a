import { z } from "zod";
import { defineJob, type Context } from "@/lib/platform";
import { allianceSubject } from "../../access";
import { openTalks, type Talks } from "../talks";
import type { StoredTie } from "../ties";

const payload = z.object({ firstId: z.string(), secondId: z.string(), tieId: z.int() });
export type TieJob = ReturnType<typeof defineJob<"world", z.infer<typeof payload>>>;

/** A job for the moment at which a treaty or war turns. It does nothing if that is gone by then. */
export function jobOnTie(name: string, run: (context: Context, talks: Talks, tie: StoredTie) => Promise<void>): TieJob {
  return defineJob({
    name,
    clock: "world",
    payload,
    subjects: ({ firstId, secondId }) => [allianceSubject(firstId), allianceSubject(secondId)],
    async run(context, { firstId, secondId, tieId }) {
      if ((await context.db.allianceTie.count({ where: { id: tieId } })) === 0) return;
      const talks = await openTalks(context, firstId, secondId);
      const tie = talks.ties.find(({ id }) => id === tieId);
      if (tie) await run(context, talks, tie);
    },
  });
}
