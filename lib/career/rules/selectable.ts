import { CALL_UP_SIZE } from "@/lib/squad/rules/balance";
import type { Lineup } from "@/lib/squad/rules/lineup";
import type { Player } from "@/lib/squad/rules/player";
import { eligible, type MatchKind } from "@/lib/squad/rules/selection";

export function namedIn({ eleven, bench }: Lineup): string[] {
  return [...eleven, ...bench];
}

/** Who can be picked: those on the list, or if it has no eleven left, anyone available, or failing that anyone. */
export function selectable<P extends Player>(
  squad: readonly P[],
  kind: MatchKind,
  callUp: readonly string[],
): readonly P[] {
  const available = eligible(squad, kind);
  const called = available.filter(({ id }) => callUp.includes(id));
  return [called, available].find(({ length }) => length >= CALL_UP_SIZE.min) ?? squad;
}
