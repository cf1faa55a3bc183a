import type { GhostRule } from "@/lib/match/rules/ghost-rule";
import { teamSheet, type TeamSheet } from "@/lib/match/rules/sheet";
import { mean } from "@/lib/platform/rules/numbers";
import { BENCH_SIZE } from "@/lib/squad/rules/balance";
import { familiarityWith, tacticalFamiliarity } from "@/lib/squad/rules/familiarity";
import { SIDE_SIZE, SLOTS } from "@/lib/squad/rules/formations";
import type { Lineup } from "@/lib/squad/rules/lineup";
import { restrictLineup, swapPlayers } from "@/lib/squad/rules/lineup-operations";
import { pickLineup, type Selectable } from "@/lib/squad/rules/pick-lineup";
import type { Player } from "@/lib/squad/rules/player";
import { positionRating } from "@/lib/squad/rules/ratings";
import { unavailability } from "@/lib/squad/rules/selection";
import type { SquadState } from "@/lib/squad/rules/state";

function ratingsInSlots({ formation, eleven }: Lineup, players: readonly Selectable[]): number[] {
  return SLOTS[formation].map(({ position }, slot) => {
    const holder = players.find(({ id }) => id === eleven[slot]);
    return holder ? positionRating(holder, position) : 0;
  });
}

/** Trialists play only to make up an eleven. */
function registeredIn({ players }: SquadState): SquadState["players"] {
  const registered = players.filter(({ onTrial }) => !onTrial);
  return registered.length >= SIDE_SIZE ? registered : players;
}

/** A man takes the place where he would improve the side most, if there is one. */
function recalled(lineup: Lineup, player: Player, players: readonly Player[]): Lineup {
  if (lineup.eleven.includes(player.id)) return lineup;
  const held = ratingsInSlots(lineup, players);
  const gains = SLOTS[lineup.formation].map(
    ({ position }, slot) => positionRating(player, position) - (held[slot] ?? 0),
  );
  const best = Math.max(...gains);
  const replaced = lineup.eleven[gains.indexOf(best)];
  return best > 0 && replaced ? swapPlayers(lineup, replaced, player.id) : lineup;
}

/** The coach's own line-up, with back in it those whom only an injury, a ban or an absence keeps out of his career. */
function duelLineup(squad: SquadState): Lineup {
  const [players, { lineup }] = [registeredIn(squad), squad];
  const missed = players.filter((player) => !player.onTrial && unavailability(player));
  const whole = restrictLineup(lineup, players);
  const fit = missed.reduce((chosen, player) => recalled(chosen, player, players), whole);
  const wanted = new Set([...lineup.bench, ...whole.eleven, ...whole.bench]);
  const bench = [...wanted].filter((id) => !fit.eleven.includes(id) && players.some((player) => player.id === id));
  return { ...fit, bench: bench.slice(0, BENCH_SIZE) };
}

/** A fit, rested copy of the side on base attributes. It keeps only what it has drilled. */
export function duelSheet(squad: SquadState, coach: TeamSheet["coach"], ghostBoard: GhostRule[]): TeamSheet {
  const { players, familiarity: habits } = squad;
  const lineup = duelLineup(squad);
  const familiarity = {
    tactical: tacticalFamiliarity(habits, lineup),
    setPieces: familiarityWith(habits, "setPieces", lineup),
  };
  return { ...teamSheet(players, lineup, coach), familiarity, habits, ghostBoard };
}

/** The mean rating of the eleven in their places. */
export function ratingOf(lineup: Lineup, players: readonly Selectable[]): number {
  return mean(ratingsInSlots(lineup, players));
}

/** The rating of the best eleven that the squad could field in its formation. */
export function bestRatingOf(squad: SquadState): number {
  const players = registeredIn(squad);
  return ratingOf(pickLineup(players, squad.lineup), players);
}
