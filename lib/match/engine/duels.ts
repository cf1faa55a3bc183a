import { odds } from "./abilities";
import { rollTo } from "./ball";
import { DUELS } from "./balance";
import { commitFoul, foulChance } from "./fouls";
import { distance, goalDistance, LAST_THIRD } from "./geometry";
import type { Match, Player } from "./model";
import { halt, weariness } from "./movement";
import { clearOffside } from "./offside";
import { loosen, takeBall } from "./possession";
import { keenness } from "./pressing";
import { deed, record, strikePose } from "./record";

/** A defender close enough may go in for the ball: he wins it, fouls, or is left behind. */
export function challenge(match: Match, defender: Player | null, holder: Player): void {
  if (!defender || defender.busyUntil > match.tick || distance(defender, match.ball) > DUELS.range) return;
  const { dice } = match;
  const { direction, plan, keeper } = defender.team;
  if (!runsInto(holder, defender) && !dice.chance(eagerness(defender))) return;

  strikePose(match, defender, "tackle", 2);
  const fromBehind = (defender.x - holder.x) * direction > 0.5;
  if (dice.chance(foulChance(defender, holder, fromBehind ? DUELS.foulFromBehind : DUELS.foul)))
    return commitFoul(match, defender, holder);

  const skill =
    (defender === keeper ? defender.can.saves : defender.can.tackling) -
    weariness(defender) -
    holder.can.dribbling +
    weariness(holder);
  const edge =
    skill +
    (defender.can.strength - holder.can.strength) * DUELS.strengthShare +
    plan.aggressive * DUELS.aggressivePoints;
  // A man who rushes in is easier to go past than one who waits.
  const even = (fromBehind ? DUELS.winFromBehind : DUELS.win) - keenness(match, defender.team) * DUELS.rushing;
  const won = dice.chance(odds(even, edge, DUELS.winPerPoint));
  holder.counts.dribbles++;
  if (holder.x * direction < -LAST_THIRD)
    record(match, { type: "dribble", ...deed(holder), opponentId: defender.sheet.id, won: !won });
  if (won && defender === keeper) return takeBall(match, keeper, true);
  if (won) return dispossess(match, defender, holder);
  holder.counts.dribblesWon++;
  defender.busyUntil = match.tick + DUELS.beatenTicks;
  halt(defender);
}

/** Nobody runs through a man: he has to beat him. */
function runsInto(holder: Player, defender: Player): boolean {
  const closing = holder.vx * (defender.x - holder.x) + holder.vy * (defender.y - holder.y);
  return closing > DUELS.takeOnSpeed * distance(holder, defender);
}

/** The chance that he puts a foot in this tick. Near his own goal he cannot afford to wait. */
function eagerness(defender: Player): number {
  const { direction, plan } = defender.team;
  const usual = defender.x * direction < -DUELS.urgentFrom ? DUELS.urgentEagerness : DUELS.eagerness;
  return usual * (1 + defender.can.effort * DUELS.eagernessPerPoint + plan.aggressive * DUELS.aggressiveEagerness);
}

function dispossess(match: Match, defender: Player, holder: Player): void {
  const { ball, dice } = match;
  defender.counts.tackles++;
  holder.busyUntil = match.tick + DUELS.beatenTicks;
  halt(holder);
  if (dice.chance(DUELS.cleanly)) return takeBall(match, defender, false);
  const outward = ball.y < 0 ? -1 : 1;
  // Near his own line he is glad to put it behind.
  const behind =
    goalDistance(-ball.x * defender.team.direction, 0) < DUELS.behindRange
      ? -DUELS.behindPush * defender.team.direction
      : 0;
  rollTo(
    ball,
    ball.x + (dice.bell() + behind) * DUELS.pokeMetres,
    ball.y + (dice.bell() + outward) * DUELS.pokeMetres,
    3,
  );
  loosen(match, defender);
  for (const team of match.teams) clearOffside(team);
}
