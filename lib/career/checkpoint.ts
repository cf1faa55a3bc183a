import { z } from "zod";
import { idInput } from "@/lib/platform";
import { checkpointOf, type Progress } from "./progress";
import { pageOf, STEPS } from "./rules/steps";

export const fromInput = idInput
  .optional()
  .describe("The checkpoint that the caller saw. If the career has moved on from it, nothing is done");

export const stopSchema = z.object({
  step: z.enum(STEPS),
  checkpoint: z.string(),
  href: z.string(),
  fixtureId: z.int().nullable(),
  matchId: z.string().nullable(),
});

export function isStale(from: string | undefined, progress: Progress): boolean {
  return from !== undefined && from !== checkpointOf(progress);
}

export function stopAt(progress: Progress): z.infer<typeof stopSchema> {
  const { step, fixture } = progress;
  const matchId = fixture?.matchId ?? null;
  return {
    step,
    checkpoint: checkpointOf(progress),
    href: pageOf(step, matchId),
    fixtureId: fixture?.id ?? null,
    matchId,
  };
}
