import { AT_LEAST } from "../balance";
import type { BenefitKind } from "../benefits";

export const SIGNAL_KINDS = ["device", "fingerprint", "address", "network"] as const;
export type SignalKind = (typeof SIGNAL_KINDS)[number];

export interface Visit extends Readonly<Record<SignalKind, string | null>> {
  readonly start: number;
  readonly end: number;
}

/** A benefit, between accounts. */
export interface Dealing {
  readonly fromId: string;
  readonly toId: string;
  readonly kind: BenefitKind;
  readonly amount: number;
  readonly at: number;
}

interface Facts {
  readonly id: string;
  readonly createdAt: number;
  readonly householdId: string | null;
  /** Oldest first. */
  readonly visits: readonly Visit[];
  /** Given and received. */
  readonly dealings: readonly Dealing[];
}

/** How many visits showed each value of a kind, and how many showed any. */
interface Tally {
  readonly byValue: ReadonlyMap<string, number>;
  readonly total: number;
}

/** All that is known of an account's last 30 days. */
export interface Dossier extends Facts {
  readonly tallies: Readonly<Record<SignalKind, Tally>>;
}

/** The accounts that have shown each value, oldest first. */
export type Holders = ReadonlyMap<string, readonly string[]>;

function tally(visits: readonly Visit[], kind: SignalKind): Tally {
  const byValue = new Map<string, number>();
  let total = 0;
  for (const { [kind]: value } of visits) {
    if (value === null) continue;
    byValue.set(value, (byValue.get(value) ?? 0) + 1);
    total++;
  }
  return { byValue, total };
}

export const keepsNoCookies = ({ tallies: { device } }: Dossier): boolean =>
  device.total >= AT_LEAST.noCookies && device.byValue.size === device.total;

/** A pupil who changes seats has a new cookie each time too, but others have shown it. */
export const isPrivate = (dossier: Dossier, holders: Holders): boolean =>
  keepsNoCookies(dossier) &&
  [...dossier.tallies.device.byValue.keys()].every((device) => (holders.get(device)?.length ?? 0) <= 1);

export function dossierOf(facts: Facts): Dossier {
  const of = (kind: SignalKind): Tally => tally(facts.visits, kind);
  const tallies = {
    device: of("device"),
    fingerprint: of("fingerprint"),
    address: of("address"),
    network: of("network"),
  };
  return { ...facts, tallies };
}
