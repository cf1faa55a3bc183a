import { HALF_LENGTH, HALVES, TOKENS_DEALT } from "./balance";
import { ROUNDS } from "./institutions";
import { changed, withdrawn, type Change } from "./outcome";
import type { Table } from "./state";
import { NO_TOKENS, only, worth } from "./tokens";

export function startHalf(table: Table, round: number, half: number, at: number): Table {
  const players = table.players.map((player, seat) => {
    const producerRole = table.deal[seat];
    if (!producerRole) throw new RangeError(`The deal has no role for seat ${seat}`);
    return { ...player, producerRole, tokens: only(producerRole, TOKENS_DEALT), isDone: false, offeredTo: [] };
  });
  return {
    ...table,
    phase: "trading",
    round,
    half,
    dealtAtVersion: table.version,
    deadline: at + HALF_LENGTH,
    players,
  };
}

/** Open offers lapse, and tokens are handed in for their points. */
function bank(table: Table): Change {
  const { table: cleared, closed } = withdrawn(table, table.offers, "lapsed");
  const points = table.players.map((player) => worth(player.tokens, player.producerRole));
  const players = table.players.map((player) => ({
    ...player,
    tokens: NO_TOKENS,
    bankedPoints: player.bankedPoints + worth(player.tokens, player.producerRole),
  }));
  const banked = [...table.banked, { round: table.round, half: table.half, points }];
  return { table: { ...cleared, players, banked }, closed };
}

const finish = (table: Table): Table => ({ ...table, phase: "results", deadline: null });

function whatFollows(table: Table, at: number): Table {
  if (table.half < HALVES) return startHalf(table, table.round, table.half + 1, at);
  return table.round < ROUNDS.length ? startHalf(table, table.round + 1, 1, at) : finish(table);
}

export function endHalf(table: Table, at: number): Change {
  const { table: banked, closed } = bank(table);
  return { table: whatFollows(banked, at), closed };
}

export function endHalfIfAllDone(table: Table, at: number): Change {
  return table.players.every((player) => player.isDone || player.hasLeft) ? endHalf(table, at) : changed(table);
}

export function abandon(table: Table): Change {
  const { table: last, closed } = table.phase === "trading" ? bank(table) : changed(table);
  return { table: { ...finish(last), isAbandoned: true }, closed };
}
