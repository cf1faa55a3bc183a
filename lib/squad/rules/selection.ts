import { CALL_UP_SIZE } from "./balance";
import { DUTIES } from "./instructions";
import type { Life } from "./life";
import type { Lineup } from "./lineup";
import { fullName } from "./names";
import type { Player } from "./player";

/** Why a list or a line-up can't stand. The reason is an error code of the squad's, and the rest fills its message. */
export type Objection =
  | { readonly reason: "notInSquad"; readonly playerId: string }
  | { readonly reason: "pickedTwice" | Unavailability | "notCalledUp" | "dutyOffPitch"; readonly player: string }
  | { readonly reason: "callUpTooShort" | "callUpTooLong"; readonly count: number; readonly limit: number };

export type MatchKind = "friendly" | "league" | "playOff";
export type Unavailability = "injured" | "away" | "banned" | "onTrial";

/** A player who has just been generated has no life yet, and is fit. */
type Candidate = Pick<Player, "onTrial"> & { readonly life?: Life };

/** Why a player can't be picked for this kind of match, if he can't. Bans and registration don't bind friendlies. */
export function unavailability({ onTrial, life }: Candidate, kind: MatchKind = "league"): Unavailability | undefined {
  if (life?.injury) return "injured";
  if (life?.weeksAway) return "away";
  if (kind === "friendly") return undefined;
  if (life?.bannedFor) return "banned";
  return onTrial ? "onTrial" : undefined;
}

export function eligible<P extends Candidate>(squad: readonly P[], kind?: MatchKind): P[] {
  return squad.filter((player) => !unavailability(player, kind));
}

/** The list that a coach starts from: his eleven, his bench, and then anyone else there is room for. */
export function suggestCallUp(squad: readonly Player[], lineup: Lineup, kind?: MatchKind): string[] {
  const available = eligible(squad, kind).map(({ id }) => id);
  const wanted = new Set([...lineup.eleven, ...lineup.bench, ...available]);
  return [...wanted].filter((id) => available.includes(id)).slice(0, CALL_UP_SIZE.max);
}

export function objectionToCallUp(
  playerIds: readonly string[],
  squad: readonly Player[],
  kind?: MatchKind,
): Objection | undefined {
  return objectionToPicks(playerIds, squad, kind) ?? objectionToSize(playerIds.length);
}

export function objectionToSize(count: number): Extract<Objection, { count: number }> | undefined {
  if (count < CALL_UP_SIZE.min) return { reason: "callUpTooShort", count, limit: CALL_UP_SIZE.min };
  if (count > CALL_UP_SIZE.max) return { reason: "callUpTooLong", count, limit: CALL_UP_SIZE.max };
  return undefined;
}

/** Until a list is announced, any eligible player may be pencilled in. */
export function objectionToLineup(
  lineup: Lineup,
  squad: readonly Player[],
  callUp?: readonly string[],
  kind?: MatchKind,
): Objection | undefined {
  const picked = [...lineup.eleven, ...lineup.bench];
  const holders = DUTIES.map((duty) => lineup.duties[duty]);
  return (
    objectionToPicks(picked, squad, kind) ??
    firstOf(picked, squad, (player) => (callUp && !callUp.includes(player.id) ? "notCalledUp" : undefined)) ??
    firstOf(holders, squad, (player) => (lineup.eleven.includes(player.id) ? undefined : "dutyOffPitch"))
  );
}

function objectionToPicks(
  playerIds: readonly string[],
  squad: readonly Player[],
  kind?: MatchKind,
): Objection | undefined {
  const isRepeated = (player: Player): boolean => playerIds.indexOf(player.id) !== playerIds.lastIndexOf(player.id);
  return firstOf(playerIds, squad, (player) => (isRepeated(player) ? "pickedTwice" : unavailability(player, kind)));
}

function firstOf(
  playerIds: readonly string[],
  squad: readonly Player[],
  faultOf: (player: Player) => Extract<Objection, { player: string }>["reason"] | undefined,
): Objection | undefined {
  for (const playerId of playerIds) {
    const player = squad.find(({ id }) => id === playerId);
    if (!player) return { reason: "notInSquad", playerId };
    const reason = faultOf(player);
    if (reason) return { reason, player: fullName(player) };
  }
  return undefined;
}
