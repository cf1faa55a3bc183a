import { GOODS } from "@/lib/platform/rules/resources";
import { HALF_LENGTH, HALVES, JUDGING_LENGTH, SHAME, TOKENS_DEALT } from "./balance";
import { force } from "./forced";
import { institutionOf, isLastHalf } from "./institutions";
import { andThen, changed, isComputerPlayed, withdrawn, type Change } from "./outcome";
import type { BankedHalf, Player, Table } from "./state";
import { NO_TOKENS, only, worth } from "./tokens";

export function startHalf(table: Table, round: number, half: number, at: number): Table {
  // Roles are dealt at random, so the judge's seat is too.
  const judgesGood = institutionOf(round).name === "judge" ? GOODS[half - 1] : undefined;
  const players = table.players.map((player, seat): Player => {
    const producerRole = table.deal[seat];
    if (!producerRole) throw new RangeError(`The deal has no role for seat ${seat}`);
    const isShamed = player.shameTokens >= SHAME.barredAt;
    return {
      ...player,
      producerRole,
      tokens: only(producerRole, isShamed ? SHAME.tokensDealt : TOKENS_DEALT),
      role: producerRole === judgesGood ? "judge" : "trader",
      isShamed,
      isSuspended: table.grievances.some(({ culpritId, status }) => culpritId === player.id && status === "suspended"),
      isKnownSnatcher: player.isKnownSnatcher && (half > 1 || player.wronged.length > 0),
      isDone: false,
      wasCovered: false,
      offeredTo: [],
    };
  });
  const deadline = at + HALF_LENGTH;
  return { ...table, phase: "trading", round, half, dealtAtVersion: table.version, deadline, players, grievances: [] };
}

function tally({ round, half, players, banked }: Table): BankedHalf {
  const thisHalf = (figure: "trades" | "snatches"): number[] =>
    players.map((player, seat) => banked.reduce((left, past) => left - (past[figure][seat] ?? 0), player[figure]));
  return {
    round,
    half,
    points: players.map((player) => worth(player.tokens, player.producerRole)),
    trades: thisHalf("trades"),
    snatches: thisHalf("snatches"),
    byPerson: players.map((player) => !isComputerPlayed(player) && !player.wasCovered),
  };
}

/** Tokens are handed in for their points. */
function bank(table: Table): Table {
  const players = table.players.map((player) => ({
    ...player,
    tokens: NO_TOKENS,
    bankedPoints: player.bankedPoints + worth(player.tokens, player.producerRole),
  }));
  return { ...table, players, banked: [...table.banked, tally(table)] };
}

const finish = (table: Table): Table => ({ ...table, phase: "results", deadline: null });

/** Banks the half, after any judging, and deals the next. */
export function endHalf(table: Table, at: number): Table {
  if (isLastHalf(table)) return finish(bank(table));
  const { round, half } = table;
  return half < HALVES ? startHalf(bank(table), round, half + 1, at) : startHalf(bank(table), round + 1, 1, at);
}

/** A punishment lasts for one half's trading, and settles what the club had done. */
function served(player: Player): Player {
  if (!player.isShamed && !player.isSuspended) return player;
  const shameTokens = player.isShamed ? 0 : player.shameTokens;
  return { ...player, shameTokens, isShamed: false, isSuspended: false, isKnownSnatcher: false, wronged: [] };
}

/** Everyone has a say under shame. Before a judge only victims do, and with no victim there is no sitting. */
function judgeOrEnd(before: Table, at: number): Table {
  const table = { ...before, players: before.players.map(served) };
  const { name } = institutionOf(table.round);
  const hasASay = ({ id }: Player): boolean =>
    name === "shame" || (name === "judge" && table.grievances.some(({ victimId }) => victimId === id));
  if (!table.players.some(hasASay)) return endHalf(table, at);
  const players = table.players.map((player) => ({ ...player, isDone: !hasASay(player) }));
  return { ...table, phase: "judging", deadline: at + JUDGING_LENGTH, players };
}

const lapseAll = (table: Table): Change => withdrawn(table, table.offers, "lapsed");

export function endTrading(table: Table, at: number): Change {
  return andThen(andThen(force(table, at), lapseAll), (cleared) => changed(judgeOrEnd(cleared, at)));
}

export function abandon(table: Table): Change {
  const close = (last: Table): Change =>
    changed({ ...finish(last.phase === "waiting" ? last : bank(last)), isAbandoned: true });
  return andThen(lapseAll(table), close);
}
