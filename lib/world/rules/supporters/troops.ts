import { sumBy } from "@/lib/platform/rules/numbers";
import { SUPPORTERS } from "./balance";

/** Stored lists of counts are in this order, so a new kind goes last. */
export const SUPPORTER_KINDS = [
  "regulars",
  "drummers",
  "stewards",
  "oldGuard",
  "scooterCrew",
  "minibusMob",
  "brassBand",
  "dealmaker",
] as const;
export type SupporterKind = (typeof SUPPORTER_KINDS)[number];

/** A whole count of each kind of supporter. */
export type Troops = Readonly<Record<SupporterKind, number>>;

export function troopsFrom(count: (kind: SupporterKind, index: number) => number): Troops {
  return Object.fromEntries(SUPPORTER_KINDS.map((kind, index) => [kind, count(kind, index)])) as Troops;
}

export const troopsOf = (some: Partial<Troops>): Troops => troopsFrom((kind) => some[kind] ?? 0);
export const NOBODY = troopsOf({});

export const toCounts = (troops: Troops): number[] => SUPPORTER_KINDS.map((kind) => troops[kind]);
export const fromCounts = (counts: readonly number[]): Troops => troopsFrom((_, index) => counts[index] ?? 0);

export function together(groups: readonly Troops[]): Troops {
  return troopsFrom((kind) => sumBy(groups, (troops) => troops[kind]));
}

export const without = (troops: Troops, gone: Troops): Troops => troopsFrom((kind) => troops[kind] - gone[kind]);

export const kindsIn = (troops: Troops): SupporterKind[] => SUPPORTER_KINDS.filter((kind) => troops[kind] > 0);

/** The sum over every supporter of one of its figures. */
export function total(troops: Troops, figure: (supporter: (typeof SUPPORTERS)[SupporterKind]) => number): number {
  return sumBy(SUPPORTER_KINDS, (kind) => troops[kind] * figure(SUPPORTERS[kind]));
}

export const headcount = (troops: Troops): number => total(troops, () => 1);
export const attackOf = (troops: Troops): number => total(troops, ({ attack }) => attack);
export const upkeepOf = (troops: Troops): number => total(troops, ({ eats }) => eats);
export const carryOf = (troops: Troops): number => total(troops, ({ carries }) => carries);
export const worthOf = (troops: Troops): number => total(troops, ({ cost }) => cost);

/** The first kind of which there are fewer than wanted. */
export function shortfall(wanted: Troops, held: Troops): { kind: SupporterKind; wanted: number; held: number } | null {
  const kind = SUPPORTER_KINDS.find((candidate) => wanted[candidate] > held[candidate]);
  return kind ? { kind, wanted: wanted[kind], held: held[kind] } : null;
}
