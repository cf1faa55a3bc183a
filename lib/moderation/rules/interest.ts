/** From least to most. */
const INTERESTS = [null, "ownRuling", "alliance", "household", "own"] as const;
export type Interest = (typeof INTERESTS)[number];

export interface Moderator {
  readonly id: string;
  readonly name: string;
  readonly housemateIds: readonly string[];
  /** The present one, and those lately left. */
  readonly allianceIds: readonly string[];
  /** The accounts in the present one. */
  readonly comradeIds: readonly string[];
}

export interface Matter {
  readonly accountIds: readonly string[];
  readonly allianceIds: readonly string[];
  /** In an appeal, whose ruling it is. */
  readonly ruledById?: string | undefined;
}

function interestOf(moderator: Moderator, { accountIds, allianceIds, ruledById }: Matter): Interest {
  const meet = (some: readonly string[], others: readonly string[]): boolean => some.some((id) => others.includes(id));
  if (accountIds.includes(moderator.id)) return "own";
  if (meet(moderator.housemateIds, accountIds)) return "household";
  if (meet(moderator.allianceIds, allianceIds) || meet(moderator.comradeIds, accountIds)) return "alliance";
  return moderator.id === ruledById ? "ownRuling" : null;
}

/** A moderator stands aside for any other with less interest. With none such, someone must act, and the log says so. */
export function standingOf(
  moderator: Moderator,
  all: readonly Moderator[],
  matter: Matter,
): { interest: Interest; mayAct: boolean } {
  const weight = (one: Moderator): number => INTERESTS.indexOf(interestOf(one, matter));
  return { interest: interestOf(moderator, matter), mayAct: all.every((other) => weight(other) >= weight(moderator)) };
}
