import { SLOTS } from "@/lib/squad/rules/formations";
import type { Instructions } from "@/lib/squad/rules/instructions";
import type { Lineup } from "@/lib/squad/rules/lineup";
import { swapPlayers } from "@/lib/squad/rules/lineup-operations";
import type { Position } from "@/lib/squad/rules/positions";
import { positionRating } from "@/lib/squad/rules/ratings";
import { COACH, FORFEIT } from "./balance";
import { changeLineup, sameLineup, situation } from "./changes";
import { finish, secondOf } from "./clock";
import type { Match, Player, Team } from "./model";
import { makeCall } from "./touchline";

/** Takes off whoever is hurt or sent off, fills the gaps that can be filled, and makes sure of a keeper. */
export function replaceCasualties(match: Match, team: Team): void {
  if (!team.players.some(isOut) && !isOut(team.keeper)) return;
  const { stoppagesLeft, changesAreFree } = situation(match, team);
  const canChange = stoppagesLeft > 0 || changesAreFree;
  let { lineup } = team;
  for (const player of team.players) {
    if (player.injured && !player.sentOff && canChange) lineup = substitute(team, lineup, player);
    // A side a man short does without a forward rather than a defender.
    if (isOut(player) && player.depth < COACH.essentialDepth) lineup = fillFromFront(team, lineup, player, canChange);
  }
  changeLineup(match, team, lineup);
  if (team.players.length >= FORFEIT.fewestPlayers) return;
  match.forfeitedBy = team;
  team.score = 0;
  team.rivals.score = FORFEIT.goals;
  finish(match);
}

function isOut(player: Player): boolean {
  return player.sentOff || player.injured;
}

function positionOf(lineup: Lineup, player: Player): Position | undefined {
  return SLOTS[lineup.formation][lineup.eleven.indexOf(player.sheet.id)]?.position;
}

function worthIn(player: Player, position: Position): number {
  return positionRating(player.sheet, position) - (1 - player.legs) * COACH.spentRating;
}

function bestFor(team: Team, ids: readonly string[], position: Position): Player | undefined {
  const fit = ids.map((id) => team.player(id)).filter((player) => !isOut(player));
  const rated = fit.map((player) => ({ player, worth: worthIn(player, position) }));
  return rated.sort((one, other) => other.worth - one.worth || one.player.index - other.player.index)[0]?.player;
}

/** Brings on the best of the bench for a player, unless he is better than that man by more than `margin`. */
function substitute(team: Team, lineup: Lineup, player: Player, margin = Infinity): Lineup {
  const position = positionOf(lineup, player);
  const best = position && bestFor(team, lineup.bench, position);
  if (!best || worthIn(player, position) - worthIn(best, position) > margin) return lineup;
  return swapPlayers(lineup, player.sheet.id, best.sheet.id);
}

function fillFromFront(team: Team, lineup: Lineup, missing: Player, canChange: boolean): Lineup {
  const position = positionOf(lineup, missing);
  const forward = lineup.eleven.map((id) => team.player(id)).findLast((player) => !isOut(player));
  if (!position || !forward || forward.sheet.id === lineup.eleven[0]) return lineup;
  const moved = swapPlayers(lineup, missing.sheet.id, forward.sheet.id);
  const mayChange = canChange && (position === "GK" || team.sheet.coach === "computer");
  return mayChange ? substitute(team, moved, forward, 0) : moved;
}

/** A few times in the second half the computer coach rests tired legs and answers the score. */
export function reviewMatch(match: Match, team: Team): void {
  const minute = COACH.reviewMinutes[team.dugout.reviews];
  if (team.sheet.coach !== "computer" || minute === undefined || secondOf(match) < minute * 60) return;
  team.dugout.reviews++;
  let lineup: Lineup = { ...team.lineup, instructions: instructionsFor(team, minute) };
  // He keeps a stoppage for an injury until his last look.
  const spare = team.dugout.reviews === COACH.reviewMinutes.length ? 0 : 1;
  if (situation(match, team).stoppagesLeft > spare) {
    const tired = team.outfield.toSorted((one, other) => one.legs - other.legs).slice(0, COACH.changesAtOnce);
    for (const player of tired) lineup = substitute(team, lineup, player, COACH.freshLegsMargin);
  }
  if (!sameLineup(lineup, team.lineup)) changeLineup(match, team, lineup);
  const lead = team.score - team.rivals.score;
  if (minute >= COACH.chalkMinute && lead !== 0 && lead < 2)
    makeCall(match, team, { type: "chalk", order: lead < 0 ? "allOutAttack" : "parkTheBus" });
}

function instructionsFor(team: Team, minute: number): Instructions {
  const usual = team.sheet.lineup.instructions;
  const lead = team.score - team.rivals.score;
  const late = minute >= COACH.lateMinute;
  if (lead < 0) return { ...usual, mentality: "attacking", wasteTime: false, ...(late && { pressing: "high" }) };
  return lead === 1 && late ? { ...usual, mentality: "cautious", wasteTime: true } : usual;
}
