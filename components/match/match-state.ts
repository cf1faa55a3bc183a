import type { CommandResult, View } from "@/lib/game/types";
import type { MatchEvent } from "@/lib/match/rules/events";
import { opponentOf, type BySide, type Side } from "@/lib/match/rules/pitch";

export type CareerMatch = View<"match.state">;
/** What a screen needs of a match, be it a career's or a duel, apart from how it stands. */
export type MatchState = Omit<CareerMatch, "step" | "events" | "standing"> & {
  duel?: Pick<View<"duel.state">, "kind" | "hasReplays">;
};
export type Passage = CommandResult<"match.advance">;
export type Teams = MatchState["teams"];
export type Goal = Extract<MatchEvent, { type: "goal" }>;

export const goalsOf = (events: readonly MatchEvent[]): Goal[] => events.filter((event) => event.type === "goal");

export function scoreAfter(events: readonly MatchEvent[]): BySide<number> {
  return events.findLast((event) => "score" in event)?.score ?? { home: 0, away: 0 };
}

/** The side that the player in an event plays for, which for an own goal is not the one that gains. */
export function sideOfPlayer(event: MatchEvent & { side: Side }): Side {
  return event.type === "goal" && event.ownGoal ? opponentOf(event.side) : event.side;
}

export function nameOf({ home, away }: Teams, playerId: string | null | undefined): string {
  return [...home.players, ...away.players].find(({ id }) => id === playerId)?.name ?? "";
}

export function minuteOf({ minute, added }: Pick<MatchEvent, "minute" | "added">): string {
  return added > 0 ? `${minute}+${added}′` : `${minute}′`;
}

/** What the break after each half leads to. */
export const BREAKS = { 1: "halfTime", 2: "extraTime", 3: "changeEnds", 4: "shootOut" } as const;
