import { MAX_OF_A_KIND } from "@/lib/world/rules/supporters/balance";
import {
  kindsIn,
  SUPPORTER_KINDS,
  troopsFrom,
  type SupporterKind,
  type Troops,
} from "@/lib/world/rules/supporters/troops";

/** Counts as they are being typed. */
export type Draft = Readonly<Partial<Record<SupporterKind, string>>>;

/** A blank is none. Anything but a whole number, with or without separators for its thousands, is no count at all. */
export function countIn(typed = ""): number | null {
  const text = typed.trim();
  if (!/^(\d*|\d{1,3}([., ]\d{3})+)$/.test(text)) return null;
  const count = Number(text.replace(/\D/g, ""));
  return count <= MAX_OF_A_KIND ? count : null;
}

export const troopsIn = (draft: Draft): Troops => troopsFrom((kind) => countIn(draft[kind]) ?? 0);

export const isLegible = (draft: Draft): boolean => SUPPORTER_KINDS.every((kind) => countIn(draft[kind]) !== null);

export const draftOf = (troops: Troops): Draft =>
  Object.fromEntries(kindsIn(troops).map((kind) => [kind, String(troops[kind])]));

/** Counts in an address: `regulars=10`, or with a prefix `home.regulars=10`. */
export function draftInAddress(params: Pick<URLSearchParams, "get">, prefix = ""): Draft {
  return Object.fromEntries(SUPPORTER_KINDS.map((kind) => [kind, params.get(prefix + kind) ?? ""]));
}

export function addressOfTroops(troops: Troops, prefix = ""): string[][] {
  return kindsIn(troops).map((kind) => [prefix + kind, String(troops[kind])]);
}
