import { mean } from "@/lib/platform/rules/numbers";
import { BODY, BONUS_LOST, FEELINGS, NEWCOMER } from "./balance";
import { rest } from "./body";
import { lapse } from "./familiarity";
import { happinessFrom, toHundredths, toScale, withLife, type Life, type SquadPlayer } from "./life";
import { feel, happinessOf, shiftAuthority } from "./mood";
import { modifier, sensitivity } from "./personalities";
import { without } from "./recruits";
import { mapPlayers, type SquadState } from "./state";

function fadeWork({ work, thisWeek }: Life): Life["work"] {
  const faded = Object.entries(work).map(([name, { bonus, progress, blocks }]) => [
    name,
    { bonus: toHundredths(blocks > 0 ? bonus : bonus * (1 - BONUS_LOST[thisWeek])), progress, blocks: 0 },
  ]);
  return Object.fromEntries(faded);
}

/** Every part of happiness, moved this share of the way back to a newcomer's. */
export function calmed({ happiness }: Life, share: number): Life["happiness"] {
  return happinessFrom((part) => happiness[part] + (NEWCOMER.happiness - happiness[part]) * share);
}

function sleepOnIt(player: SquadPlayer, company: number): SquadPlayer {
  const { life } = player;
  const { injury } = life;
  const aWeekOn = withLife(rest(player, 1), {
    happiness: calmed(life, FEELINGS.fades),
    condition: toScale(life.condition * (1 - BODY.conditionLostAWeek)),
    work: fadeWork(life),
    thisWeek: "idle",
    unbrokenWeeks: life.thisWeek === "idle" ? 0 : life.unbrokenWeeks + 1,
    injury: injury && injury.weeks > 1 ? { ...injury, weeks: injury.weeks - 1 } : null,
    weeksAway: Math.max(0, life.weeksAway - 1),
  });
  const amongThem = feel(aWeekOn, "teammates", company * FEELINGS.company * sensitivity(player, "sociability"));
  return shiftAuthority(amongThem, (happinessOf(player) - NEWCOMER.happiness) * FEELINGS.moodOnAuthority);
}

/** Monday: legs recover, injuries heal, what went unpractised fades, and the stand-ins go home. */
export function endWeek(state: SquadState): SquadState {
  const regulars = without(state, ({ life }) => life.standIn);
  const company = mean(
    regulars.players.map((player) => modifier(player, "sociability") - modifier(player, "conflict")),
  );
  return { ...mapPlayers(regulars, (player) => sleepOnIt(player, company)), familiarity: lapse(state.familiarity) };
}
