import { PITCH } from "../rules/pitch";
import { clumsiness } from "./abilities";
import { CLOCK, FOULS, FRUSTRATION } from "./balance";
import { GOAL_LINE, goalDistance, inBox } from "./geometry";
import type { Match, Player } from "./model";
import { halt } from "./movement";
import { callStop, deed, record, strikePose } from "./record";
import { frustrate } from "./temper";
import { awardRestart, delayRestart } from "./whistle";

/** Players take more care in their own box and once they are booked. */
export function foulChance(offender: Player, victim: Player, usual: number): number {
  const care = inBox(victim.x * victim.team.direction, victim.y) ? FOULS.careInBox : 1;
  const booked = offender.counts.yellows > 0 ? FOULS.careWhenBooked : 1;
  const temper = 1 + offender.team.plan.aggressive * FOULS.aggressive + offender.frustration * FRUSTRATION.rashness;
  return usual * care * booked * temper * clumsiness(offender.can.tackling - victim.can.dribbling, FOULS.perPoint);
}

export function commitFoul(match: Match, offender: Player, victim: Player): void {
  const { team } = victim;
  const penalty = inBox(victim.x * team.direction, victim.y);
  offender.counts.fouls++;
  record(match, { type: "foul", ...deed(offender, victim), victimId: victim.sheet.id, penalty });
  if (penalty) awardRestart(match, "penalty", team, (GOAL_LINE - PITCH.penaltySpot) * team.direction, 0);
  else awardRestart(match, "freeKick", team, victim.x, victim.y);
  halt(victim);
  frustrate(victim, FRUSTRATION.fouled);
  strikePose(match, victim, "down", FOULS.downTicks);
  punish(match, offender, victim, penalty);
  if (match.dice.chance(FOULS.injury * (2 - victim.legs) * (victim.sheet.fragility ?? 1))) injure(match, victim);
}

function punish(match: Match, offender: Player, victim: Player, penalty: boolean): void {
  const { dice } = match;
  const through = isThrough(victim, offender);
  if (dice.chance(through && !penalty ? FOULS.redWhenThrough : FOULS.red)) return sendOff(match, offender, "red");
  const promising = victim.x * victim.team.direction > 0 ? FOULS.yellowInOwnHalf : 1;
  const lenience = offender.counts.yellows > 0 ? FOULS.secondYellow : 1;
  // Referees let the early ones go.
  const patience = match.half === 1 ? FOULS.firstHalf : 1;
  const dissent = 1 + offender.frustration * FRUSTRATION.dissent;
  if (through || dice.chance(FOULS.yellow * promising * lenience * patience * dissent)) book(match, offender);
}

/** Near goal, with only the keeper to beat. */
function isThrough(victim: Player, offender: Player): boolean {
  const { direction, rivals } = victim.team;
  if (goalDistance(victim.x * direction, victim.y * 2) > FOULS.throughRange) return false;
  return rivals.outfield.every((rival) => rival === offender || (rival.x - victim.x) * direction < 0);
}

export function book(match: Match, player: Player): void {
  player.counts.yellows++;
  if (player.counts.yellows > 1) return sendOff(match, player, "secondYellow");
  record(match, { type: "card", ...deed(player), card: "yellow" });
  delayRestart(match, CLOCK.lostTo.card);
}

function sendOff(match: Match, player: Player, card: "red" | "secondYellow"): void {
  player.counts.reds++;
  player.sentOff = true;
  record(match, { type: "card", ...deed(player), card });
  delayRestart(match, CLOCK.lostTo.sendingOff);
  callStop(match, "redCard", FOULS.downTicks);
}

export function injure(match: Match, player: Player): void {
  player.injured = true;
  record(match, { type: "injury", ...deed(player) });
  strikePose(match, player, "down", FOULS.downTicks + 1);
  delayRestart(match, CLOCK.lostTo.injury);
  callStop(match, "injury", FOULS.downTicks);
}
