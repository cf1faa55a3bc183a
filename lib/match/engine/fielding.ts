import { SLOTS } from "@/lib/squad/rules/formations";
import { ROLE_OF } from "@/lib/squad/rules/positions";
import { effectiveAttributes } from "@/lib/squad/rules/ratings";
import { abilitiesOf } from "./abilities";
import { BODY, HEART, JOBS, ORDINARY_ATTRIBUTE, SHAPE } from "./balance";
import { clamp } from "./geometry";
import type { Match, Team } from "./model";
import { planOf } from "./plan";

/** Works out all that follows from a side's line-up and who is `playing`: jobs, abilities and the plan. */
export function fieldTeam(match: Match, team: Team): void {
  const { formation, eleven, instructions } = team.lineup;
  const heart = heartOf(team);
  team.keeper = team.player(eleven[0]);
  team.players.length = team.outfield.length = match.players.length = 0;
  for (const [place, slot] of SLOTS[formation].entries()) {
    const player = team.player(eleven[place]);
    if (!player.playing) continue;
    player.job = JOBS[ROLE_OF[slot.position]];
    player.depth = clamp((slot.x - SHAPE.backSlot) / (SHAPE.frontSlot - SHAPE.backSlot), 0, 1);
    player.lane = (slot.y * 2 - 1) * team.direction;
    player.can = abilitiesOf(effectiveAttributes(player.sheet, slot.position), heart);
    player.acceleration = BODY.acceleration + player.can.agility * BODY.accelerationPerPoint;
    team.players.push(player);
    if (player !== team.keeper) team.outfield.push(player);
  }
  team.plan = planOf(instructions);
  match.players.push(...match.home.players, ...match.away.players);
}

function heartOf(team: Team): number {
  const captain = team.player(team.lineup.duties.captain);
  const voice = captain.playing ? captain.sheet.attributes.communication - ORDINARY_ATTRIBUTE : 0;
  return (team.atHome ? HEART.homeCrowd : 0) + voice * HEART.perCaptainPoint;
}
