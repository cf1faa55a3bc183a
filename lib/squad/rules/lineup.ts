import { z } from "zod";
import { BENCH_SIZE } from "./balance";
import { FORMATIONS, SIDE_SIZE, type Formation } from "./formations";
import { DEFAULT_INSTRUCTIONS, instructionsSchema, type Instructions } from "./instructions";
import { bestEleven, pickEleven } from "./pick-eleven";
import { bestPosition, type Rated } from "./ratings";

export const playerIdSchema = z.string().regex(/^[\w-]{1,80}$/);

export const DUTIES = ["captain", "penalties", "freeKicks", "corners"] as const;
export type Duty = (typeof DUTIES)[number];

export const lineupSchema = z.object({
  formation: z.enum(FORMATIONS),
  /** Player ids, in the order of the formation's slots. */
  eleven: z.array(playerIdSchema).length(SIDE_SIZE),
  bench: z.array(playerIdSchema).max(BENCH_SIZE),
  instructions: instructionsSchema,
  /** The captain and the set-piece takers, all from the eleven. */
  duties: z.record(z.enum(DUTIES), playerIdSchema),
});
export type Lineup = z.infer<typeof lineupSchema>;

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
  const bestAt = (duty: Duty): string =>
    onPitch
      .slice(duty === "captain" ? 0 : 1)
      .reduce((best, next) => (APTITUDE[duty](next) > APTITUDE[duty](best) ? next : best)).id;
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
