import { z } from "zod";
import { isCovered, type Change, type ClosedOffer } from "./outcome";
import { moverOf } from "./play";
import { isBetween } from "./settle";
import { tokensSchema, type Move, type Offer, type Table } from "./state";

const SEAT_KINDS = ["sat", "left", "away", "back", "done", "notDone", "passed", "dealt", "banked"] as const;
const OFFER_KINDS = ["offered", "accepted", "forced", "rejected", "snatched", "cancelled", "lapsed"] as const;
const JUDGING_KINDS = ["judging", "shamed", "accused", "acquitted", "convicted", "suspended"] as const;
const ANSWERS = { accept: "accepted", reject: "rejected", snatch: "snatched" } as const;

/** One line of a table's log. Lines are stored with their move, so a later change of the rules rewrites none. */
export const happeningSchema = z.object({
  kind: z.enum([...SEAT_KINDS, ...OFFER_KINDS, ...JUDGING_KINDS, "over"]),
  round: z.int(),
  half: z.int().optional(),
  /** Whose offer, shame token, accusation, fine or seat it is, and the club at the other end. */
  fromId: z.string().optional(),
  toId: z.string().optional(),
  offerId: z.string().optional(),
  offering: tokensSchema.optional(),
  requesting: tokensSchema.optional(),
  /** What really went from the one to the other, and what came back. A deal has the fresh tokens here. */
  delivered: tokensSchema.optional(),
  returned: tokensSchema.optional(),
  points: z.int().optional(),
});

export type Happening = z.infer<typeof happeningSchema>;

export interface LoggedMove {
  readonly version: number;
  readonly at: number;
  /** Null for a move that the clock made. */
  readonly clubId: string | null;
  readonly isStandIn: boolean;
  readonly happened: readonly Happening[];
}

type Line = Omit<Happening, "round" | "half">;

function ofOffer({ id, offererId, targetId, offering, requesting }: Offer): Omit<Line, "kind"> {
  return { offerId: id, fromId: offererId, toId: targetId, offering, requesting };
}

function ofClosing(offer: ClosedOffer): Line {
  const { status, isForced, delivered, returned } = offer;
  const moved = status === "accepted" || status === "snatched";
  return { kind: isForced ? "forced" : status, ...ofOffer(offer), ...(moved && { delivered, returned }) };
}

function ofMove(before: Table, move: Move, { offers: [newest], grievances }: Table): Line[] {
  switch (move.type) {
    case "open":
    case "sit":
      return [{ kind: "sat", fromId: move.club.id }];
    case "leave":
      return [{ kind: "left", fromId: move.clubId }];
    case "away":
      return move.away ? [{ kind: "away", fromId: move.clubId }] : [];
    case "offer":
      return newest ? [{ kind: "offered", ...ofOffer(newest) }] : [];
    case "done":
      return [{ kind: before.phase === "judging" ? "passed" : move.isDone ? "done" : "notDone", fromId: move.clubId }];
    case "shame":
      return [{ kind: "shamed", fromId: move.clubId, toId: move.targetId }];
    case "accuse":
      return [{ kind: "accused", fromId: move.clubId, toId: move.culpritId }];
    case "rule":
      return grievances
        .filter(isBetween(move.victimId, move.culpritId))
        .flatMap(({ status, restored }) =>
          status === "open" ? [] : [{ kind: status, fromId: move.culpritId, toId: move.victimId, delivered: restored }],
        );
    default:
      return [];
  }
}

function ofReturn(before: Table, move: Move, table: Table): Line[] {
  const fromId = moverOf(move);
  const isCoveredAt = ({ players }: Table): boolean => players.some((one) => one.id === fromId && isCovered(one));
  const isBack =
    fromId !== null && "clubId" in move && move.type !== "leave" && isCoveredAt(before) && !isCoveredAt(table);
  return isBack ? [{ kind: "back", fromId }] : [];
}

function ofEnding(before: Table, table: Table): Line[] {
  if (table.phase === "judging") return before.phase === "trading" ? [{ kind: "judging" }] : [];
  const points = table.banked[before.banked.length]?.points;
  return points ? table.players.map(({ id }, seat) => ({ kind: "banked", fromId: id, points: points[seat] })) : [];
}

function ofOpening(table: Table): Line[] {
  if (table.phase === "results") return [{ kind: "over" }];
  if (table.dealtAtVersion !== table.version) return [];
  return table.players.map(({ id, tokens }) => ({ kind: "dealt", fromId: id, delivered: tokens }));
}

/** All that one move came to, in order. */
export function happenings(before: Table, move: Move, { table, closed }: Change): Happening[] {
  const during = ({ round, half }: Table, lines: Line[]): Happening[] =>
    lines.map((line) => ({ ...line, round, half }));
  return [
    ...during(before, [...ofReturn(before, move, table), ...ofMove(before, move, table), ...closed.map(ofClosing)]),
    ...during(before, ofEnding(before, table)),
    ...during(table, ofOpening(table)),
  ];
}

/** The lines of a move that was stored without any, in the days of one round: only what the move itself says. */
export function earlyHappenings(move: Move, offerId: string): Happening[] {
  const round = 1;
  if ("club" in move) return [{ kind: "sat", round, fromId: move.club.id }];
  switch (move.type) {
    case "offer": {
      const { clubId, targetId, offering, requesting } = move;
      return [{ kind: "offered", round, offerId, fromId: clubId, toId: targetId, offering, requesting }];
    }
    case "respond":
      return [{ kind: ANSWERS[move.response], round, offerId: move.offerId, toId: move.clubId }];
    case "cancel":
      return [{ kind: "cancelled", round, offerId: move.offerId, fromId: move.clubId }];
    case "done":
      return [{ kind: move.isDone ? "done" : "notDone", round, fromId: move.clubId }];
    case "leave":
      return [{ kind: "left", round, fromId: move.clubId }];
    default:
      return [];
  }
}
