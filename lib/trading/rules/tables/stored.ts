import { z } from "zod";
import { tableSchema, type Table } from "./state";

const { players, banked } = tableSchema.shape;

/** A table from when only the first round was played. */
const firstFormat = tableSchema.omit({ grievances: true, hasTraders: true }).extend({
  format: z.literal(1),
  players: z.array(players.element.omit({ isShamed: true, away: true, wasCovered: true, isKnownSnatcher: true })),
  banked: z.array(banked.element.pick({ round: true, half: true, points: true })),
});

/** It counted trades and snatches for the whole round, so they go to the half that ends it. */
function upgraded(old: z.infer<typeof firstFormat>): Table {
  const isFinal = (index: number): boolean => old.phase === "results" && index === old.banked.length - 1;
  return {
    ...old,
    format: 2,
    grievances: [],
    hasTraders: old.dealtAtVersion !== null && old.players.some(({ isComputer }) => isComputer),
    players: old.players.map((player) => ({
      ...player,
      isShamed: false,
      away: null,
      wasCovered: false,
      isKnownSnatcher: player.snatches > 0,
    })),
    banked: old.banked.map((half, index) => ({
      ...half,
      trades: old.players.map(({ trades }) => (isFinal(index) ? trades : 0)),
      snatches: old.players.map(({ snatches }) => (isFinal(index) ? snatches : 0)),
      byPerson: old.players.map(({ isComputer, hasLeft }) => !isComputer && !hasLeft),
    })),
  };
}

const anyFormat = z.discriminatedUnion("format", [tableSchema, firstFormat]);

export function storedTable(state: unknown): Table {
  const table = anyFormat.parse(state);
  return table.format === 1 ? upgraded(table) : table;
}
