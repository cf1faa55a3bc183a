import { sumBy } from "@/lib/platform/rules/numbers";
import { DAY, MINUTE } from "@/lib/platform/rules/time";
import { AT_LEAST, CREATED_TOGETHER_WITHIN, HANDOVER_SURPRISE, HANDOVER_WITHIN, SAME_HOURS } from "../balance";
import type { Dossier, Visit } from "./dossier";
import { meetingsOf, type Span } from "./meetings";
import { rampOf, reasonOf, type Reason } from "./reasons";

export const wereCreatedTogether = (one: Dossier, other: Dossier): boolean =>
  Math.abs(one.createdAt - other.createdAt) <= CREATED_TOGETHER_WITHIN;

/** How many handovers two strangers would have had, who kept these hours on the days that either played. */
function handoversByChance(guest: readonly Span[], host: readonly Span[]): number {
  const from = Math.max(guest[0]?.start ?? 0, host[0]?.end ?? 0) - SAME_HOURS;
  const to = Math.min(guest.at(-1)?.start ?? 0, host.at(-1)?.end ?? 0) + SAME_HOURS;
  const meanwhile = (at: number): boolean => from <= at && at <= to;
  const arrivals = guest.map(({ start }) => start).filter(meanwhile);
  const departures = host.map(({ end }) => end).filter(meanwhile);
  let atSameHours = 0;
  const leavingTimes = departures.map((at) => at % DAY);
  for (const arrival of arrivals.map((at) => at % DAY)) {
    for (const departure of leavingTimes) {
      const apart = Math.abs(arrival - departure);
      if (Math.min(apart, DAY - apart) <= SAME_HOURS) atSameHours++;
    }
  }
  const days = new Set([...arrivals, ...departures].map((at) => Math.floor((at - from) / DAY))).size;
  return (Math.max(1, atSameHours) / Math.max(1, days)) * (HANDOVER_WITHIN / (2 * SAME_HOURS));
}

/** The logarithm of how much likelier a count is as a habit than as an accident that happens `byChance` times. */
const surpriseOf = (count: number, byChance: number): number =>
  count > byChance ? count * Math.log(count / byChance) - count + byChance : 0;

/** Two people who keep the same hours miss each other by minutes now and then, so only what is beyond chance counts. */
function handingOver(one: Dossier, other: Dossier): Reason[] {
  const ways = [
    [one.visits, other.visits],
    [other.visits, one.visits],
  ] as const;
  const met = ways.map(([guest, host]) => ({ guest, host, ...meetingsOf(guest, host) }));
  const count = sumBy(met, ({ handovers }) => handovers.length);
  const together = sumBy(met, (way) => way.together);
  // Friends who agree to play at once miss each other too, but as often they are there together.
  if (count < AT_LEAST.handovers || together >= count) return [];
  let [surprise, byChance] = [0, 0];
  for (const { guest, host, handovers } of met) {
    const expected = handoversByChance(guest, host);
    if (handovers.length >= AT_LEAST.handovers) surprise += surpriseOf(handovers.length, expected);
    byChance += expected;
  }
  return reasonOf("handovers", rampOf(surprise, HANDOVER_SURPRISE), { count, byChance: Math.round(byChance) });
}

/** Playing at the same time on two different machines is what two people do, so it takes points off. */
export function sideBySide(one: Dossier, other: Dossier): Reason[] {
  const [own, theirs] = [meetingsOf(one.visits, other.visits), meetingsOf(other.visits, one.visits)];
  const handovers = own.handovers.length + theirs.handovers.length;
  if (own.together + theirs.together < Math.max(AT_LEAST.sideBySide, handovers)) return [];
  const isBeside = (visit: Visit, another: Visit): boolean =>
    visit.start < another.end &&
    another.start < visit.end &&
    visit.device !== another.device &&
    visit.fingerprint !== another.fingerprint;
  const count = one.visits.filter((visit) => other.visits.some((another) => isBeside(visit, another))).length;
  return reasonOf("sideBySide", Number(count >= AT_LEAST.sideBySide), { count });
}

export function timingReasons(one: Dossier, other: Dossier): Reason[] {
  const minutes = Math.ceil(Math.abs(one.createdAt - other.createdAt) / MINUTE);
  return [
    ...handingOver(one, other),
    ...reasonOf("createdTogether", Number(wereCreatedTogether(one, other)), { count: Math.max(1, minutes) }),
  ];
}
