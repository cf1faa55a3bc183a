import type { Resource } from "@/lib/platform/rules/resources";
import { COMPLAINT_LIFE, PENALTY_PERCENT } from "./balance";

export const LAWS = ["nature", "shame", "judge"] as const;
export type Law = (typeof LAWS)[number];
export type Remedy = Exclude<Law, "nature">;

export const RULINGS = ["dismiss", "repay", "repayAndSuspend"] as const;

/** A law and the world time from which it holds. Lists of them are oldest first. */
export interface Enactment {
  readonly law: Law;
  readonly from: number;
}

export function lawAt(enactments: readonly Enactment[], time: number): Law {
  return enactments.findLast(({ from }) => from <= time)?.law ?? "nature";
}

/** How long each law has held between an alliance's founding and `now`. */
export function timeUnder(enactments: readonly Enactment[], founded: number, now: number): Record<Law, number> {
  const held = { nature: 0, shame: 0, judge: 0 };
  const begun = [{ law: "nature", from: founded } as const, ...enactments.filter(({ from }) => from <= now)];
  begun.forEach(({ law, from }, index) => (held[law] += (begun[index + 1]?.from ?? now) - from));
  return held;
}

interface Trade {
  readonly offererId: string;
  readonly culpritId: string | null;
  readonly gives: string;
  readonly asks: string;
  readonly law: Law | null;
  readonly worldAt: number;
}

/** What the wronged side of a trade handed over. */
export const lostResource = ({ offererId, culpritId, gives, asks }: Trade): Resource =>
  (culpritId === offererId ? asks : gives) as Resource;

/** What a party can do about a trade. The law of the day of the trade decides, so none reaches back. */
export function remedyFor({ culpritId, law, worldAt }: Trade, partyId: string, now: number): Remedy | null {
  const isWronged = culpritId !== null && culpritId !== partyId;
  return isWronged && law !== "nature" && now < worldAt + COMPLAINT_LIFE ? law : null;
}

export const awardFor = (loss: number): number => loss + Math.ceil((loss * PENALTY_PERCENT) / 100);

/** Who hears a case: the judge or, if he is a party or there is none, the most senior member who is not a party. */
export function benchFor<Member extends { clubId: string }>(
  { culpritId, victimId }: { culpritId: string; victimId: string },
  bySeniority: readonly Member[],
  judgeId: string | null,
): Member | undefined {
  const impartial = bySeniority.filter(({ clubId }) => clubId !== culpritId && clubId !== victimId);
  return impartial.find(({ clubId }) => clubId === judgeId) ?? impartial[0];
}
