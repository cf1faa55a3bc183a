import type { Random } from "@/lib/platform/rules/random";
import { ATTRIBUTE_GROUPS, attributesFrom, clampAttribute, type Attribute } from "./attributes";
import { GENERATION, NEWCOMER, SIGNINGS, SQUAD_PLACES, SUMMER } from "./balance";
import { lapse } from "./familiarity";
import { NEW_LIFE, type SquadPlayer } from "./life";
import { happinessOf } from "./mood";
import { squadStrength } from "./pick-eleven";
import { pickLineup } from "./pick-lineup";
import { welcome } from "./recruits";
import { mapPlayers, type SquadState } from "./state";
import { luredAway } from "./suitors";
import { calmed } from "./week";

const PHYSICAL: readonly Attribute[] = ATTRIBUTE_GROUPS.physical;
const WEEKS_OFF = 8;

export const LEAVING_REASONS = ["retired", "unhappy", "neverRegistered", "luredAway"] as const;

export interface Leaver {
  readonly player: SquadPlayer;
  readonly why: (typeof LEAVING_REASONS)[number];
}

interface Summer {
  readonly random: Random;
  /** The rating of the eleven that a club of this standing draws players for. */
  readonly level: number;
  /** A computer club registers everyone who turns up, and recruits so as to keep its level. */
  readonly byComputer?: boolean;
}

function whyHeLeaves(player: SquadPlayer, random: Random): Leaver["why"] | undefined {
  if (player.onTrial) return "neverRegistered";
  if (random.chance((player.age - SUMMER.retirement.from) * SUMMER.retirement.aYear)) return "retired";
  return random.chance(1 - happinessOf(player) / SUMMER.walksUnder) ? "unhappy" : undefined;
}

/** Age is the only thing that lowers a base. Consolidation outlasts the holidays; bonuses and cards don't. */
function aYearOlder(player: SquadPlayer, random: Random): SquadPlayer {
  const { life, traits } = player;
  const age = player.age + 1;
  const { from, physical, other } = SUMMER.decline;
  const declines = (name: Attribute): boolean =>
    random.chance((age - from) * (PHYSICAL.includes(name) ? physical : other));
  const work = Object.entries(life.work).map(([name, { progress }]) => [name, { bonus: 0, progress, blocks: 0 }]);
  return {
    ...player,
    age,
    traits: age >= GENERATION.veteranFromAge ? [...new Set([...traits, "veteran" as const])] : traits,
    attributes: attributesFrom((name) => clampAttribute(player.attributes[name] - Number(declines(name)))),
    life: {
      ...NEW_LIFE,
      happiness: calmed(life, 1 - SUMMER.remembered),
      authority: life.authority,
      work: Object.fromEntries(work),
    },
  };
}

function recruit(state: SquadState, random: Random, level: number): SquadState {
  const { junior } = SUMMER;
  const age = random.chance(junior.chance) ? random.int(junior.ages.min, junior.ages.max) : undefined;
  const rating = random.normal(level - (age ? junior.gap : 0), GENERATION.spreadBetweenPlayers / 2);
  return welcome(state, random, { rating, age });
}

/** Between seasons players age, retire, walk out or are lured away, and trialists and juniors turn up. */
export function summer(
  before: SquadState,
  { random, level, byComputer = false }: Summer,
): { state: SquadState; left: Leaver[]; arrived: SquadPlayer[] } {
  const lured = byComputer ? [] : luredAway(before.players, level, random);
  const left = before.players.flatMap((player): Leaver[] => {
    const why = lured.includes(player) ? "luredAway" : whyHeLeaves(player, random);
    return why ? [{ player, why }] : [];
  });
  const staying = before.players.filter((player) => left.every((leaver) => leaver.player !== player));
  let state: SquadState = { ...before, players: staying.map((player) => aYearOlder(player, random)) };

  const places = Math.max(SQUAD_PLACES.length - staying.length, byComputer ? 0 : SUMMER.fewestArrivals);
  const shortfall = byComputer ? (level - squadStrength(before.players)) * SUMMER.recruitingZeal : 0;
  for (let place = 0; place < places; place++) state = recruit(state, random, level - SUMMER.newcomerGap + shortfall);
  if (byComputer) state = mapPlayers(state, (player) => ({ ...player, onTrial: false }));
  for (let week = 0; week < WEEKS_OFF; week++) state = { ...state, familiarity: lapse(state.familiarity) };

  const lineup = pickLineup(state.players, state.lineup);
  return {
    state: { ...state, lineup, window: "summer", signingsLeft: SIGNINGS.summer },
    left,
    arrived: state.players.slice(staying.length),
  };
}

/** A new coach starts with neither his predecessor's credit nor his grudges. */
export function withFreshAuthority(state: SquadState): SquadState {
  return mapPlayers(state, (player) => ({ ...player, life: { ...player.life, authority: NEWCOMER.authority } }));
}
