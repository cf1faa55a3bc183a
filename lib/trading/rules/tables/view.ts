import { SEATS } from "./balance";
import { institutionOf, type Institution } from "./institutions";
import { isCovered } from "./outcome";
import type { Offer, Player, Table } from "./state";
import { worth } from "./tokens";

export interface PlayerView extends Omit<Player, "offeredTo" | "wronged" | "away" | "wasCovered" | "isKnownSnatcher"> {
  /** The worth of the tokens now held. */
  readonly points: number;
  /** Its person has left or is away, and a computer plays for it. */
  readonly isCovered: boolean;
}

export interface TableView extends Pick<
  Table,
  "version" | "round" | "half" | "deadline" | "isPrivate" | "isAbandoned" | "banked" | "grievances"
> {
  readonly tableId: string;
  readonly institution: Institution["name"];
  readonly gamePhase: Table["phase"];
  readonly gameStarted: boolean;
  readonly minPlayers: number;
  readonly maxPlayers: number;
  readonly players: readonly PlayerView[];
  readonly activeTradeOffers: readonly (Offer & { readonly status: "pending" })[];
}

export const hasStarted = (table: Table): boolean => table.dealtAtVersion !== null;

function playerView(player: Player): PlayerView {
  const { id, name, kit, isComputer, managerFace, producerRole, role, tokens, bankedPoints, trades, snatches } = player;
  const { shameTokens, isShamed, isSuspended, isDone, hasLeft } = player;
  const club = { id, name, kit, isComputer, managerFace, producerRole, role };
  const marks = { shameTokens, isShamed, isSuspended, isDone, hasLeft, isCovered: isCovered(player) };
  return { ...club, ...marks, tokens, points: worth(tokens, producerRole), bankedPoints, trades, snatches };
}

/** The table as all three seats see it. */
export function viewOf(table: Table): TableView {
  const { version, round, half, deadline, isPrivate, isAbandoned, banked, grievances } = table;
  return {
    tableId: table.id,
    version,
    round,
    half,
    institution: institutionOf(round).name,
    deadline,
    gamePhase: table.phase,
    gameStarted: hasStarted(table),
    isPrivate,
    isAbandoned,
    minPlayers: SEATS,
    maxPlayers: SEATS,
    players: table.players.map(playerView),
    activeTradeOffers: table.offers.map((offer) => ({ ...offer, status: "pending" })),
    grievances,
    banked,
  };
}

/** First, second or third by banked points. Clubs that are level share a place. */
export function placeOf(players: readonly Pick<Player, "bankedPoints">[], points: number): number {
  return 1 + players.filter((player) => player.bankedPoints > points).length;
}
