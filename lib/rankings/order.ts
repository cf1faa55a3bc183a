import { ALLIANCE_NAMES } from "@/lib/alliances";
import { CLUB_NAMES, searchNames } from "@/lib/clubs";
import { FEW_NAMES } from "@/lib/clubs/rules/search";
import { nameKey, type Db } from "@/lib/platform";
import { Prisma } from "@/lib/platform/generated/client";
import { loadAmendments, LISTED, type Named } from "./amendments";
import { ENTRANTS } from "./measures";
import { amend, type Amended, type Listed, type Placing } from "./rules/amend";
import { LINES_PER_PAGE } from "./rules/balance";
import { BOARDS, type BoardName } from "./rules/boards";

/** A ranking in the order shown: by rank, then by name, with those who have none at the end. It is read in parts. */
export interface Order extends Amended {
  readonly board: BoardName;
  readonly risers: number;
  readonly amended: readonly Named[];
}

export async function orderOf(db: Db, board: BoardName): Promise<Order> {
  const { size, risers, newcomers } = await loadAmendments(db, board);
  const order = amend({ size, risers, newcomerIds: newcomers.map(({ id }) => id) });
  return { ...order, board, risers: risers.length, amended: [...risers, ...newcomers] };
}

/** The stored lines that meet a condition and are not amended, as they stand now. */
async function listedIn(db: Db, { board, amended, moved }: Order, condition: Prisma.Sql): Promise<Placing[]> {
  const amendedIds = new Set(amended.map(({ id }) => id));
  const lines = await db.$queryRaw<
    Listed[]
  >`SELECT ${LISTED} FROM "RankingLine" WHERE board = ${board} AND ${condition}`;
  return lines.filter(({ id }) => !amendedIds.has(id)).map(moved);
}

export async function placingIn(db: Db, order: Order, id: string): Promise<Placing | undefined> {
  const amended = order.placings.find((placing) => placing.id === id);
  return amended ?? (await listedIn(db, order, Prisma.sql`"entrantId" = ${id}`))[0];
}

interface Page {
  readonly placings: readonly Placing[];
  readonly total: number;
  readonly page: number;
  readonly pages: number;
  /** Whether a search has more matches than are listed. */
  readonly isCut: boolean;
}

function turnTo(wanted: number, total: number): Pick<Page, "total" | "page" | "pages"> & { from: number; to: number } {
  const pages = Math.max(1, Math.ceil(total / LINES_PER_PAGE));
  const page = Math.min(wanted, pages);
  return { total, page, pages, from: (page - 1) * LINES_PER_PAGE, to: page * LINES_PER_PAGE };
}

const inOrder = (placings: readonly Placing[]): Placing[] => placings.toSorted((a, b) => a.position - b.position);

export async function pageOf(db: Db, order: Order, wanted: number): Promise<Page> {
  const { from, to, ...turned } = turnTo(wanted, order.total);
  const listed = await listedIn(db, order, Prisma.sql`position > ${from - order.risers} AND position <= ${to}`);
  const placings = [...listed, ...order.placings].filter(({ position }) => position > from && position <= to);
  return { ...turned, placings: inOrder(placings), isCut: false };
}

/** A page of the best placed of those whose name or tag holds a text. */
export async function pageHolding(db: Db, order: Order, text: string, wanted: number): Promise<Page> {
  const [{ of }, key] = [BOARDS[order.board], nameKey(text)];
  const { holds, count } = await searchNames(db, text, of === "club" ? CLUB_NAMES : ALLIANCE_NAMES);
  const { from, to, ...turned } = turnTo(wanted, count ?? FEW_NAMES);
  const amendedIds = new Set(order.amended.filter(({ names }) => names.includes(key)).map(({ id }) => id));
  const holders = Prisma.sql`"entrantId" IN (SELECT id FROM (${ENTRANTS[of]}) entrant WHERE ${holds})`;
  const listed = await listedIn(db, order, Prisma.sql`${holders} ORDER BY position LIMIT ${to + order.risers}`);
  const placings = inOrder([...listed, ...order.placings.filter(({ id }) => amendedIds.has(id))]);
  return { ...turned, placings: placings.slice(from, to), isCut: count === undefined };
}
