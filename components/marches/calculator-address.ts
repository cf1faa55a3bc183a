import { addressOfTroops } from "@/components/supporters/draft";
import { NOBODY, type Troops } from "@/lib/world/rules/supporters/troops";

export const HOSTS_PREFIX = "hosts.";

interface Question {
  readonly attackers: Troops;
  readonly defenders?: Troops;
  readonly stadium?: number;
  readonly isWar: boolean;
}

export function calculatorAddress({ attackers, defenders = NOBODY, stadium = 1, isWar }: Question): string {
  const sides = [...addressOfTroops(attackers), ...addressOfTroops(defenders, HOSTS_PREFIX)];
  const params = new URLSearchParams([...sides, ["stadium", String(stadium)], ["war", String(isWar)]]);
  return `/world/movements/calculator?${params}`;
}
