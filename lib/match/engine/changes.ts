import { DUTIES } from "@/lib/squad/rules/instructions";
import type { Lineup } from "@/lib/squad/rules/lineup";
import { comingOn, MAX_STOPPAGES, orderProblem, type Order, type Situation } from "../rules/orders";
import { CLOCK } from "./balance";
import { fieldTeam } from "./fielding";
import { TOUCHLINE } from "./geometry";
import type { Match, Player, Team } from "./model";
import { halt, tire } from "./movement";
import { planOf } from "./plan";
import { record } from "./record";
import { touchlineOf } from "./touchline";
import { delayRestart } from "./whistle";

export function situation(match: Match, team: Team): Situation {
  const ids = (test: (player: Player) => boolean): string[] => team.squad.filter(test).map(({ sheet }) => sheet.id);
  const sameStoppage = match.phase !== "live" && team.changedAtRestart === match.restart.number;
  return {
    lineup: team.lineup,
    sentOff: ids((player) => player.sentOff),
    injured: ids((player) => player.injured),
    stoppagesLeft: MAX_STOPPAGES - team.stoppagesUsed,
    changesAreFree: match.tick === 0 || match.phase === "break" || sameStoppage,
    touchline: touchlineOf(match, team),
  };
}

/** Whether two line-ups play alike. The order of the bench makes no difference. */
export function sameLineup(one: Lineup, other: Lineup): boolean {
  const essence = ({ formation, eleven, duties, instructions }: Lineup): string =>
    [formation, ...eleven, ...DUTIES.map((duty) => duties[duty]), ...Object.values(planOf(instructions))].join();
  return essence(one) === essence(other);
}

/** Carries out the order that was waiting for a dead ball, unless events have made it illegal. */
export function carryOutOrder(match: Match, team: Team): void {
  const { order } = team;
  team.order = null;
  if (!order || sameLineup(order, team.lineup)) return;
  if (orderProblem(situation(match, team), order)) record(match, { type: "orderDropped", side: team.side });
  else changeLineup(match, team, order);
}

/** Makes a legal change while the ball is dead. Anyone sent off or hurt leaves the pitch with it. */
export function changeLineup(match: Match, team: Team, lineup: Order): void {
  const { side, keeper, lineup: before } = team;
  const entering = comingOn(before, lineup);
  const leaving = comingOn(lineup, before);
  if (entering.length > 0 && !situation(match, team).changesAreFree) {
    team.stoppagesUsed++;
    team.changedAtRestart = match.restart.number;
    delayRestart(match, CLOCK.lostTo.substitution);
  }
  team.lineup = lineup;
  for (const player of team.squad) {
    player.playing = lineup.eleven.includes(player.sheet.id) && !player.sentOff && !player.injured;
    if (match.tick === 0) player.started = player.playing;
  }
  fieldTeam(match, team);
  match.restart.taker = null;

  entering.forEach((id, place) => enter(team.player(id), place));
  // A change before the kick-off is only a different team sheet.
  if (match.tick === 0) return;
  leaving.forEach((offId, place) => {
    record(match, { type: "substitution", side, offId, onId: entering[place] ?? offId });
  });
  if (team.keeper !== keeper) record(match, { type: "newKeeper", side, playerId: team.keeper.sheet.id });
  if (!sameLineup(before, { ...before, formation: lineup.formation, instructions: lineup.instructions })) {
    record(match, { type: "tactics", side });
  }
}

/** Substitutes come on at the halfway line. */
function enter(player: Player, place: number): void {
  player.x = -(1 + place) * player.team.direction;
  player.y = TOUCHLINE;
  halt(player);
  tire(player, 0);
}
