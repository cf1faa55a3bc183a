import { tacticalFamiliarity } from "@/lib/squad/rules/familiarity";
import { SLOTS } from "@/lib/squad/rules/formations";
import { positionFit, ROLE_OF } from "@/lib/squad/rules/positions";
import { effectiveAttributes } from "@/lib/squad/rules/ratings";
import { PITCH } from "../rules/pitch";
import { sectorAt, type Shout } from "../rules/touchline";
import { abilitiesOf } from "./abilities";
import { BODY, FAMILIARITY, HEART, JOBS, MARKING, ORDINARY_ATTRIBUTE, SHAPE, SHOUTING } from "./balance";
import { runningOrders } from "./dugout";
import { clamp } from "./geometry";
import type { Match, Player, Team } from "./model";
import { planOf } from "./plan";

/** Works out all that follows from a side's line-up, who is `playing` and what its coach has called: jobs, abilities and the plan. */
export function fieldTeam(match: Match, team: Team): void {
  const { formation, eleven, instructions } = team.lineup;
  const heart = heartOf(team);
  if (team.sheet.habits) team.drilled = tacticalFamiliarity(team.sheet.habits, team.lineup) - FAMILIARITY.ordinary;
  team.keeper = team.player(eleven[0]);
  team.players.length = team.outfield.length = match.players.length = 0;
  for (const [place, slot] of SLOTS[formation].entries()) {
    const player = team.player(eleven[place]);
    if (!player.playing) continue;
    player.job = JOBS[ROLE_OF[slot.position]];
    player.outOfPosition = positionFit(player.sheet, slot.position) === "foreign";
    player.depth = clamp((slot.x - SHAPE.backSlot) / (SHAPE.frontSlot - SHAPE.backSlot), 0, 1);
    player.lane = (slot.y * 2 - 1) * team.direction;
    const shout = shoutHeard(team, player);
    player.shift = shout === "pushUp" ? SHOUTING.metres : shout === "dropBack" ? -SHOUTING.metres : 0;
    player.spirit = player.talkedInto + (shout === "encourage" ? SHOUTING.heart : 0);
    const mood = ((player.sheet.mood ?? HEART.ordinaryMood) - HEART.ordinaryMood) * HEART.perMood;
    player.can = abilitiesOf(effectiveAttributes(player.sheet, slot.position), heart + mood + player.spirit);
    player.acceleration = BODY.acceleration + player.can.agility * BODY.accelerationPerPoint;
    team.players.push(player);
    if (player !== team.keeper) team.outfield.push(player);
  }
  const forwards = team.outfield.filter(({ depth }) => depth >= SHAPE.forwardsFrom);
  team.support = forwards.length === 1 ? SHAPE.loneStrikerSupport : 0;
  const backs = team.outfield.filter(({ depth }) => depth <= MARKING.backLineDepth);
  team.backPace = backs.reduce((sum, { can }) => sum + can.pace, 0) / Math.max(1, backs.length);
  team.plan = planOf(instructions, runningOrders(team.dugout));
  match.players.push(...match.home.players, ...match.away.players);
}

function heartOf(team: Team): number {
  const captain = team.player(team.lineup.duties.captain);
  const voice = captain.playing ? captain.sheet.attributes.communication - ORDINARY_ATTRIBUTE : 0;
  return (team.atHome ? HEART.homeCrowd : 0) + voice * HEART.perCaptainPoint;
}

/** A shout reaches the line of the team that plays in that sector. */
function shoutHeard({ dugout, keeper }: Team, player: Player): Shout | null {
  return player !== keeper && sectorAt(player.depth * PITCH.length) === dugout.shoutedTo ? dugout.shout : null;
}
