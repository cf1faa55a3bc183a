import { sumBy } from "@/lib/platform/rules/numbers";
import { AT_LEAST, ERRAND_SHARE, ERRAND_WITHIN, IN_FULL, OCCASION, SMALLEST_GIFT } from "../balance";
import { GIFT_KINDS, type BenefitKind } from "../benefits";
import type { Dealing, Dossier } from "./dossier";
import { rampOf, reasonOf, type Reason } from "./reasons";

const FLOWS = {
  gifts: { kinds: GIFT_KINDS, isWeighed: true },
  raids: { kinds: ["raid"], isWeighed: true },
  conquests: { kinds: ["conquest"], isWeighed: false },
  thrownDuels: { kinds: ["thrownDuel"], isWeighed: false },
  reinforcements: { kinds: ["reinforcement"], isWeighed: false },
} as const satisfies Record<string, { kinds: readonly BenefitKind[]; isWeighed: boolean }>;
type FlowKind = keyof typeof FLOWS;

interface Flow {
  readonly occasions: number;
  readonly net: number;
  /** 1 if nothing came back, and 0 if as much did. */
  readonly oneWay: number;
  /** The share of all that the giver gave away in this manner. */
  readonly exclusive: number;
}

function occasionsOf(dealings: readonly Dealing[], least: number): number {
  const sums = new Map<number, number>();
  for (const { at, amount } of dealings) {
    const occasion = Math.floor(at / OCCASION);
    sums.set(occasion, (sums.get(occasion) ?? 0) + amount);
  }
  return [...sums.values()].filter((sum) => sum >= least).length;
}

function flowOf(kind: FlowKind, dealings: readonly Dealing[], giverId: string, takerId: string): Flow | undefined {
  const { kinds, isWeighed } = FLOWS[kind];
  const relevant = dealings.filter((dealing) => kinds.some((counted) => counted === dealing.kind));
  const outgoing = relevant.filter(({ fromId }) => fromId === giverId);
  const given = outgoing.filter(({ toId }) => toId === takerId);
  const returned = relevant.filter(({ fromId, toId }) => fromId === takerId && toId === giverId);
  const total = (some: readonly Dealing[]): number => sumBy(some, ({ amount }) => amount);
  const size = (some: readonly Dealing[]): number => (isWeighed ? total(some) : some.length);
  if (size(given) <= size(returned)) return undefined;
  return {
    occasions: occasionsOf(given, isWeighed ? SMALLEST_GIFT : 0),
    net: Math.max(0, total(given) - total(returned)),
    oneWay: 1 - size(returned) / size(given),
    exclusive: size(given) / size(outgoing),
  };
}

function strengthOf(kind: FlowKind, { occasions, oneWay, exclusive }: Flow): number {
  const repeated = Math.min(1, occasions / IN_FULL[kind]) * oneWay;
  if (kind === "reinforcements") return exclusive === 1 && occasions >= AT_LEAST.reinforcements ? repeated : 0;
  // Spreading a little elsewhere must not hide a steady flow.
  return repeated * Math.min(1, 0.5 + exclusive * 0.75);
}

function feeds(giverId: string, taker: Dossier): boolean {
  const flow = flowOf("gifts", taker.dealings, giverId, taker.id);
  return flow !== undefined && flow.occasions >= AT_LEAST.occasionsToFeed && flow.oneWay > 0.75;
}

/** One generous friend is common. Several who all give to one club, and get nothing back, are not. */
function funnel(giver: Dossier, taker: Dossier): Reason[] {
  if (!feeds(giver.id, taker)) return [];
  const giverIds = new Set(taker.dealings.map(({ fromId }) => fromId));
  const others = [...giverIds].filter((id) => id !== taker.id && id !== giver.id && feeds(id, taker)).length;
  return reasonOf("funnel", others / 2, { count: others, fromId: giver.id });
}

/** A player has other things to do. A false account is opened in order to give, whichever way it does so. */
function errands({ id, visits, dealings }: Dossier, takerId: string): Reason[] {
  const given = dealings.filter(({ toId }) => toId === takerId);
  const returned = dealings.filter(({ fromId }) => fromId === takerId);
  const during = given.map(({ at }) => visits.findLast(({ start, end }) => start <= at && at <= end + ERRAND_WITHIN));
  const count = new Set(during.filter(Boolean)).size;
  const net = count - returned.length;
  if (net < AT_LEAST.errands) return [];
  const mostVisits = rampOf(net / visits.length, ERRAND_SHARE);
  return reasonOf("errands", Math.min(1, net / IN_FULL.errands) * mostVisits, { count, fromId: id });
}

function flowsBetween(giver: Dossier, taker: Dossier): Reason[] {
  if (!giver.dealings.some(({ toId }) => toId === taker.id)) return [];
  const reasons = (Object.keys(FLOWS) as FlowKind[]).flatMap((kind) => {
    const flow = flowOf(kind, giver.dealings, giver.id, taker.id);
    if (!flow) return [];
    return reasonOf(kind, strengthOf(kind, flow), { count: flow.occasions, amount: flow.net, fromId: giver.id });
  });
  return [...reasons, ...errands(giver, taker.id), ...funnel(giver, taker)];
}

export const benefitReasons = (one: Dossier, other: Dossier): Reason[] => [
  ...flowsBetween(one, other),
  ...flowsBetween(other, one),
];

/** On how many occasions after a time anything went from an account to another, less those on which it came back. */
export function oneWayOccasions({ id, dealings }: Dossier, otherId: string, time: number): number {
  const towards = (giverId: string, takerId: string): number =>
    occasionsOf(
      dealings.filter(({ fromId, toId, at }) => at > time && fromId === giverId && toId === takerId),
      0,
    );
  return towards(id, otherId) - towards(otherId, id);
}
