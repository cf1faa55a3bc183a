import { CALL_UP_SIZE } from "./balance";
import { DUTIES } from "./instructions";
import type { Lineup } from "./lineup";
import { fullName } from "./names";
import type { Player } from "./player";

/** Why a list or a line-up can't stand. The reason is an error code of the squad's, and the rest fills its message. */
export type Objection =
  | { readonly reason: "notInSquad"; readonly playerId: string }
  | { readonly reason: "pickedTwice" | "onTrial" | "notCalledUp" | "dutyOffPitch"; readonly player: string }
  | { readonly reason: "callUpTooShort" | "callUpTooLong"; readonly count: number; readonly limit: number };

/** Why a player can't be picked for a league match, if he can't. */
export function unavailability(player: Pick<Player, "onTrial">): "onTrial" | undefined {
  return player.onTrial ? "onTrial" : undefined;
}

export function eligible<P extends Pick<Player, "onTrial">>(squad: readonly P[]): P[] {
  return squad.filter((player) => !unavailability(player));
}

/** The list that a coach starts from: his eleven, his bench, and then anyone else there is room for. */
export function suggestCallUp(squad: readonly Player[], lineup: Lineup): string[] {
  const available = eligible(squad).map(({ id }) => id);
  const wanted = new Set([...lineup.eleven, ...lineup.bench, ...available]);
  return [...wanted].filter((id) => available.includes(id)).slice(0, CALL_UP_SIZE.max);
}

export function objectionToCallUp(playerIds: readonly string[], squad: readonly Player[]): Objection | undefined {
  return objectionToPicks(playerIds, squad) ?? objectionToSize(playerIds.length);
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
): Objection | undefined {
  const picked = [...lineup.eleven, ...lineup.bench];
  const holders = DUTIES.map((duty) => lineup.duties[duty]);
  return (
    objectionToPicks(picked, squad) ??
    firstOf(picked, squad, (player) => (callUp && !callUp.includes(player.id) ? "notCalledUp" : undefined)) ??
    firstOf(holders, squad, (player) => (lineup.eleven.includes(player.id) ? undefined : "dutyOffPitch"))
  );
}

function objectionToPicks(playerIds: readonly string[], squad: readonly Player[]): Objection | undefined {
  const isRepeated = (player: Player): boolean => playerIds.indexOf(player.id) !== playerIds.lastIndexOf(player.id);
  return firstOf(playerIds, squad, (player) => (isRepeated(player) ? "pickedTwice" : unavailability(player)));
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
