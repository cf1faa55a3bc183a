import { BENCH_SIZE } from "./balance";
import { SLOTS, type Formation } from "./formations";
import { DUTIES } from "./instructions";
import type { Lineup } from "./lineup";
import { pickBench, pickDuties, type Selectable } from "./pick-lineup";
import { fillPositions } from "./pick-eleven";

/** Two players change places, be they in the eleven, on the bench or in neither. Whoever comes on inherits the duties. */
export function swapPlayers(lineup: Lineup, oneId: string, otherId: string): Lineup {
  const exchange = (id: string): string => (id === oneId ? otherId : id === otherId ? oneId : id);
  const eleven = lineup.eleven.map(exchange);
  const duties = { ...lineup.duties };
  for (const duty of DUTIES) if (!eleven.includes(duties[duty])) duties[duty] = exchange(duties[duty]);
  return { ...lineup, eleven, bench: lineup.bench.map(exchange), duties };
}

/** Takes a substitute off the bench, or seats someone who is in neither list if there is room. */
export function toggleBench(lineup: Lineup, playerId: string): Lineup {
  if (lineup.bench.includes(playerId)) return { ...lineup, bench: lineup.bench.filter((id) => id !== playerId) };
  const canSit = !lineup.eleven.includes(playerId) && lineup.bench.length < BENCH_SIZE;
  return canSit ? { ...lineup, bench: [...lineup.bench, playerId] } : lineup;
}

/** The same eleven, each moved to where he serves the new shape best. `out` are those lost during a match. */
export function changeFormation(
  lineup: Lineup,
  formation: Formation,
  players: readonly Selectable[],
  out: readonly string[] = [],
): Lineup {
  const [keeper, outfield] = [lineup.eleven.slice(0, 1), lineup.eleven.slice(1)];
  const gone = outfield.filter((id) => out.includes(id));
  const playing = players.filter((player) => outfield.includes(player.id) && !gone.includes(player.id));
  // A side that is short leaves its most advanced places empty.
  const positions = SLOTS[formation].slice(1, 1 + playing.length).map((slot) => slot.position);
  const placed = fillPositions(playing, positions).map((player) => player.id);
  return { ...lineup, formation, eleven: [...keeper, ...placed, ...gone] };
}

/** "Pick for me" in the present formation. The place of a man who is out of the match stays empty. */
export function repickLineup(lineup: Lineup, players: readonly Selectable[], out: readonly string[] = []): Lineup {
  const open = SLOTS[lineup.formation].filter((_, slot) => !out.includes(lineup.eleven[slot] ?? ""));
  const starters = fillPositions(
    players.filter((player) => !out.includes(player.id)),
    open.map((slot) => slot.position),
  );
  const waiting = starters.map((player) => player.id);
  const eleven = lineup.eleven.map((id) => (out.includes(id) ? id : (waiting.shift() ?? id)));
  const bench = pickBench(players.filter((player) => !eleven.includes(player.id)));
  return { ...lineup, eleven, bench, duties: pickDuties(starters) };
}

/** The line-up with only these players in it: gaps go to the best man left, and the rest sit on the bench. */
export function restrictLineup(lineup: Lineup, players: readonly Selectable[]): Lineup {
  const byId = new Map(players.map((player) => [player.id, player]));
  const gaps = SLOTS[lineup.formation].filter((_, slot) => !byId.has(lineup.eleven[slot] ?? ""));
  const spare = players.filter((player) => !lineup.eleven.includes(player.id));
  const incoming = fillPositions(
    spare,
    gaps.map((slot) => slot.position),
  );
  const starters = lineup.eleven.flatMap((id) => byId.get(id) ?? incoming.shift() ?? []);
  const eleven = starters.map((player) => player.id);
  const duties = pickDuties(starters);
  for (const duty of DUTIES) if (eleven.includes(lineup.duties[duty])) duties[duty] = lineup.duties[duty];
  return { ...lineup, eleven, bench: pickBench(spare.filter((player) => !eleven.includes(player.id))), duties };
}
