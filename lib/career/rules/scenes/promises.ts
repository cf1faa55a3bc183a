import type { Moment, Situation } from "./facts";
import type { Pledge } from "./story";
import { wentUp } from "./triggers";

type Verdict = "Kept" | "Broken";

/** A promise after one more moment: still open, come to a verdict, or lapsed with the season (nothing). */
export function review(pledge: Pledge, moment: Moment, now: Situation): Pledge | Verdict | undefined {
  const { kind, player } = pledge;
  if (kind === "promotion") return moment !== "seasonEnd" ? pledge : wentUp(now) ? "Kept" : "Broken";
  if (moment === "seasonEnd") return undefined;

  const isOut = player !== undefined && !now.candidates.some(({ id }) => id === player.id);
  const isExcused = pledge.isExcused || isOut;
  if (moment !== "afterMatch") return moment === "beforeMatch" ? { ...pledge, isExcused } : pledge;

  const delivered = player ? now.playedIds.includes(player.id) : now.outcome === "win";
  if (now.kind === "friendly" || (isExcused && !delivered)) return { ...pledge, isExcused: false };
  const [needed, matches] = [pledge.needed - Number(delivered), pledge.matches - 1];
  if (needed === 0) return "Kept";
  return needed > matches ? "Broken" : { ...pledge, needed, matches, isExcused: false };
}
