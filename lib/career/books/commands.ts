import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import {
  anyClub,
  defineCommand,
  idInput,
  missing,
  nothing,
  refresh,
  refuse,
  type Context,
  type Subject,
} from "@/lib/platform";
import { seededRandom } from "@/lib/platform/rules/random";
import { fullName } from "@/lib/squad/rules/names";
import { FEE_ACTIONS, PAID_POSTS, PAYERS } from "../rules/books/balance";
import type { Office } from "../rules/books/books";
import { choosePayer, employ } from "../rules/books/budget";
import { feeObjection, handleArrears } from "../rules/books/fees";
import { clubBalance, clubCanPay } from "../rules/books/finances";
import { loadOffice, storeOffice } from "./store";

const ownClub = ({ clubId }: { clubId: string }): Subject[] => [clubSubject(clubId)];

async function save(context: Context, clubId: string, before: Office, changes: Partial<Office>): Promise<void> {
  await storeOffice(context.db, clubId, before, { ...before, ...changes });
  context.tell([clubId], refresh, { queries: ["books", "squad", "training"] });
}

function nameOf({ squad }: Office, playerId: string): string {
  const player = squad.players.find(({ id }) => id === playerId);
  if (!player) throw missing("books.unknownPlayer");
  return fullName(player);
}

const setStaff = defineCommand({
  name: "books.setStaff",
  summary: "Hires a member of staff at once, or lets one go at the month's end",
  access: anyClub,
  input: z.object({ post: z.enum(PAID_POSTS), hired: z.boolean() }),
  output: nothing,
  subjects: ownClub,
  async run(context, { clubId }, { post, hired }) {
    const office = await loadOffice(context.db, clubId);
    await save(context, clubId, office, { books: employ(office.books, post, hired) });
    return {};
  },
});

const setPayer = defineCommand({
  name: "books.setPayer",
  summary: "Chooses which pot, if any, pays a player's compensation",
  access: anyClub,
  input: z.object({ playerId: idInput, payer: z.enum(PAYERS) }),
  output: nothing,
  subjects: ownClub,
  async run(context, { clubId }, { playerId, payer }) {
    const office = await loadOffice(context.db, clubId);
    const [player, compensation] = [nameOf(office, playerId), office.books.compensations[playerId]];
    if (!compensation) throw refuse("books.asksNothing", { player });
    if (compensation.nextPayer === payer) return {};
    const isUnderContract = office.squad.players.some(({ id, asks }) => id === playerId && asks > 0);
    if (isUnderContract) throw refuse("books.underContract", { player });
    if (payer === "club" && !clubCanPay(office.books, compensation.amount))
      throw refuse("books.clubCannotPay", { player });
    await save(context, clubId, office, { books: choosePayer(office.books, playerId, payer) });
    return {};
  },
});

const handleFee = defineCommand({
  name: "books.handleFee",
  summary: "Chases, spreads or waives a late player's fees",
  access: anyClub,
  input: z.object({ playerId: idInput, action: z.enum(FEE_ACTIONS) }),
  output: z.object({ collected: z.int() }),
  subjects: ownClub,
  async run(context, { clubId }, { playerId, action }) {
    const office = await loadOffice(context.db, clubId);
    const [player, objection] = [nameOf(office, playerId), feeObjection(office.books.fees[playerId], action)];
    if (objection) throw refuse(`books.${objection}`, { player });
    const random = seededRandom(context.runtime.seed, "chase", playerId, office.books.month);
    const handled = handleArrears(office, playerId, action, random);
    await save(context, clubId, office, handled);
    return { collected: clubBalance(handled.books) - clubBalance(office.books) };
  },
});

export const booksCommands = [setStaff, setPayer, handleFee] as const;
