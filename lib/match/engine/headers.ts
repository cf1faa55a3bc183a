import { odds } from "./abilities";
import { HEADERS } from "./balance";
import { commitFoul, foulChance } from "./fouls";
import { distance, goalDistance, inBox, LAST_THIRD } from "./geometry";
import type { Match, Player } from "./model";
import { playBestPass, weighPasses } from "./pass-choice";
import { clear, putBehind } from "./passing";
import { givePossession, release } from "./possession";
import { touchLegally } from "./reception";
import { strikePose } from "./record";
import { nearestTo } from "./shape";
import { shoot } from "./shooting";

/** The opponent near enough to jump for the same ball. One who reads its flight gets there from further off. */
export function rivalInAir(match: Match, player: Player): Player | null {
  const rival = nearestTo(player.team.rivals.outfield, match.ball.x, match.ball.y);
  if (!rival || rival.busyUntil > match.tick) return null;
  return distance(rival, match.ball) < HEADERS.duelRange + rival.can.positioning * HEADERS.rangePerPoint ? rival : null;
}

/** A high ball reaches a player. False if he has the time and the place to bring it down instead. */
export function headBall(match: Match, first: Player): boolean {
  const { dice } = match;
  const rival = rivalInAir(match, first);
  if (!rival) {
    const urgent = inBox(Math.abs(first.x), first.y * 1.5) && first.team.keeper !== first;
    if (urgent && touchLegally(match, first)) directHeader(match, first, false);
    return urgent;
  }
  const edge = first.can.aerial - rival.can.aerial + advantage(match, first) - advantage(match, rival);
  const winner = dice.chance(odds(HEADERS.firstWins, edge, HEADERS.winPerPoint)) ? first : rival;
  const loser = winner === first ? rival : first;
  loser.busyUntil = match.tick + HEADERS.landingTicks;
  strikePose(match, loser, "header", 2);
  if (!touchLegally(match, winner)) return true;
  if (dice.chance(foulChance(loser, winner, HEADERS.foul))) commitFoul(match, loser, winner);
  else {
    winner.counts.headersWon++;
    directHeader(match, winner, true);
  }
  return true;
}

/** It is easier to head a ball back where it came from than to make something of it, and easier when rehearsed. */
function advantage(match: Match, { team }: Player): number {
  const rehearsed = match.tick <= match.setPieceUntil ? team.setPiecePoints : 0;
  return rehearsed + (team === match.lastTouch.team ? 0 : HEADERS.defenderPoints);
}

function directHeader(match: Match, player: Player, challenged: boolean): void {
  const { dice } = match;
  const { direction } = player.team;
  const up = player.x * direction;
  if (goalDistance(up, player.y * 1.3) < HEADERS.shootingRange) {
    givePossession(match, player.team);
    return shoot(
      match,
      player,
      challenged ? "contestedHeader" : "header",
      (player.can.finishing + player.can.aerial) / 2,
    );
  }
  if (goalDistance(-up, player.y) < HEADERS.behindRange && dice.chance(HEADERS.behind)) {
    putBehind(match, player);
    return release(match, player, "header");
  }
  if (up > -LAST_THIRD) {
    weighPasses(match, player, 1, HEADERS.passRange, true);
    if (playBestPass(match, player, player.can.touch, "header")) return;
  }
  clear(match, player, "header");
}
