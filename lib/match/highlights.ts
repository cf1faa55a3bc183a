import type { Reader } from "@/lib/platform";
import { highlightsTask, type Played } from "./live/highlights";
import { unpack } from "./live/packing";
import { replaySchema } from "./live/replays";
import type { Frame } from "./rules/frames";

/** The frames of a finished match's key moments, or its stored goals alone if it can't be played again. */
export async function highlightsOf(
  { runtime }: Reader,
  clubId: string,
  played: Played,
  loadGoals: () => Promise<{ film: Uint8Array }[]>,
): Promise<{ moments: Frame[][]; isWhole: boolean }> {
  await runtime.limits.spend("wholeMatch", clubId);
  const moments = await runtime.threads.run(highlightsTask, played);
  if (moments) return { moments, isWhole: true };
  return { moments: (await loadGoals()).map(({ film }) => unpack(replaySchema, film).frames), isWhole: false };
}
