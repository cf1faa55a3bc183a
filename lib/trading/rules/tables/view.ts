import { SEATS } from "./balance";
import type { Offer, Player, Table } from "./state";
import { worth } from "./tokens";

export interface PlayerView extends Omit<Player, "offeredTo" | "wronged"> {
  /** The worth of the tokens now held. */
  readonly points: number;
}

export interface TableView extends Pick<
  Table,
  "version" | "round" | "half" | "deadline" | "isPrivate" | "isAbandoned" | "banked"
> {
  readonly tableId: string;
  readonly gamePhase: Table["phase"];
  readonly gameStarted: boolean;
  readonly minPlayers: number;
  readonly maxPlayers: number;
  readonly players: readonly PlayerView[];
  readonly activeTradeOffers: readonly (Offer & { readonly status: "pending" })[];
}

export const hasStarted = (table: Table): boolean => table.dealtAtVersion !== null;

function playerView(player: Player): PlayerView {
  const { id, name, kit, isComputer, producerRole, tokens, bankedPoints, shameTokens, isSuspended, role } = player;
  const { managerFace, isDone, hasLeft, trades, snatches } = player;
  const seat = {
    id,
    name,
    kit,
    isComputer,
    managerFace,
    producerRole,
    role,
    shameTokens,
    isSuspended,
    isDone,
    hasLeft,
  };
  return { ...seat, tokens, points: worth(tokens, producerRole), bankedPoints, trades, snatches };
}

/** The table as all three seats see it. */
export function viewOf(table: Table): TableView {
  const { version, round, half, deadline, isPrivate, isAbandoned, banked } = table;
  return {
    tableId: table.id,
    version,
    round,
    half,
    deadline,
    gamePhase: table.phase,
    gameStarted: hasStarted(table),
    isPrivate,
    isAbandoned,
    minPlayers: SEATS,
    maxPlayers: SEATS,
    players: table.players.map(playerView),
    activeTradeOffers: table.offers.map((offer) => ({ ...offer, status: "pending" })),
    banked,
  };
}

/** First, second or third by banked points. Clubs that are level share a place. */
export function placeOf(players: readonly Pick<Player, "bankedPoints">[], points: number): number {
  return 1 + players.filter((player) => player.bankedPoints > points).length;
}
