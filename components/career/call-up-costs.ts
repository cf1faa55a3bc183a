import type { SquadPlayer } from "@/lib/squad/rules/life";
import type { Lineup } from "@/lib/squad/rules/lineup";
import { fullName } from "@/lib/squad/rules/names";
import { pickEleven } from "@/lib/squad/rules/pick-eleven";
import { eligible, suggestCallUp } from "@/lib/squad/rules/selection";

export interface Cost {
  readonly kind: "starter" | "promise" | "noKeeper";
  readonly name: string;
}

export interface Choice {
  readonly squad: readonly SquadPlayer[];
  readonly lineup: Lineup;
  readonly promisedIds: readonly (string | null)[];
}

/** Whoever was promised a game, then the best eleven. A large squad leaves reserves out every week. */
function expectingACall({ squad, lineup, promisedIds }: Choice): SquadPlayer[] {
  const available = eligible(squad);
  const promised = available.filter(({ id }) => promisedIds.includes(id));
  return [...new Set([...promised, ...pickEleven(available, lineup.formation).players])];
}

/** The list to start from. Those who expect a call come before the bench, so that it needs no second thought. */
export function firstDraft(choice: Choice): string[] {
  const { squad, lineup } = choice;
  return suggestCallUp(squad, { ...lineup, bench: [...expectingACall(choice).map(({ id }) => id), ...lineup.bench] });
}

/** What is worth a second thought before a list is final. */
export function costsOf(choice: Choice, called: readonly string[]): Cost[] {
  const costs = expectingACall(choice)
    .filter(({ id }) => !called.includes(id))
    .map((man): Cost => ({ kind: choice.promisedIds.includes(man.id) ? "promise" : "starter", name: fullName(man) }));
  const keepers = eligible(choice.squad).filter(({ position }) => position === "GK");
  const lacksKeeper = keepers.length > 0 && !keepers.some(({ id }) => called.includes(id));
  return lacksKeeper ? [...costs, { kind: "noKeeper", name: "" }] : costs;
}
