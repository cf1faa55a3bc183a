import { maxBy } from "@/lib/platform/rules/numbers";
import { BENCH_SIZE } from "./balance";
import type { Formation } from "./formations";
import { DEFAULT_INSTRUCTIONS, DUTIES, type Duty, type Instructions } from "./instructions";
import type { Lineup } from "./lineup";
import { bestEleven, pickEleven } from "./pick-eleven";
import { bestPosition, type Rated } from "./ratings";

export interface Selectable extends Rated {
  readonly id: string;
}

const APTITUDE: Record<Duty, (player: Rated) => number> = {
  captain: ({ attributes }) => attributes.communication + attributes.mentality,
  penalties: ({ attributes }) => 2 * attributes.finishing + attributes.setPieces + attributes.mentality,
  freeKicks: ({ attributes }) => 2 * attributes.setPieces + attributes.technique,
  corners: ({ attributes }) => 2 * attributes.setPieces + attributes.passing - attributes.aerialReach / 2,
};

/** The best man for each duty. A keeper may wear the armband, but stays in goal at set pieces. */
export function pickDuties(onPitch: readonly Selectable[]): Lineup["duties"] {
  const bestAt = (duty: Duty): string => maxBy(onPitch.slice(duty === "captain" ? 0 : 1), APTITUDE[duty]).id;
  return Object.fromEntries(DUTIES.map((duty) => [duty, bestAt(duty)])) as Lineup["duties"];
}

/** A spare keeper first, then the best of the rest. */
export function pickBench(spare: readonly Selectable[]): string[] {
  const byQuality = spare
    .map((player) => ({ player, rating: bestPosition(player).rating }))
    .sort((one, other) => other.rating - one.rating)
    .map(({ player }) => player);
  const keeper = byQuality.filter((player) => player.position === "GK").slice(0, 1);
  return [...new Set([...keeper, ...byQuality])].slice(0, BENCH_SIZE).map((player) => player.id);
}

/** "Pick for me": a sound eleven, bench and duties, in the formation given or else the one that suits the players. */
export function pickLineup(
  players: readonly Selectable[],
  { formation, instructions = DEFAULT_INSTRUCTIONS }: { formation?: Formation; instructions?: Instructions } = {},
): Lineup {
  const eleven = formation ? pickEleven(players, formation) : bestEleven(players);
  return {
    formation: eleven.formation,
    eleven: eleven.players.map((player) => player.id),
    bench: pickBench(players.filter((player) => !eleven.players.includes(player))),
    instructions,
    duties: pickDuties(eleven.players),
  };
}
