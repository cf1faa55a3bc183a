import type { Context, Db } from "@/lib/platform";
import { seededRandom } from "@/lib/platform/rules/random";
import { loadSquadState, storeSquadState } from "@/lib/squad";
import { booksSchema, type Books, type Office } from "../rules/books/books";
import { isOverBudget, staffSkills, type Staff } from "../rules/books/budget";
import { newBooks, type Today } from "../rules/books/open";
import { turnMonths } from "../rules/books/turn";

async function loadBooks(db: Db, clubId: string): Promise<Books> {
  return booksSchema.parse((await db.books.findUniqueOrThrow({ where: { clubId } })).records);
}

export async function loadOffice(db: Db, clubId: string): Promise<Office> {
  return { squad: await loadSquadState(db, clubId), books: await loadBooks(db, clubId) };
}

/** Writes whichever part a rule changed. The caller holds the club's lock. */
export async function storeOffice(db: Db, clubId: string, before: Office, { squad, books }: Office): Promise<void> {
  if (squad !== before.squad) await storeSquadState(db, clubId, squad);
  if (books !== before.books) await db.books.updateMany({ where: { clubId }, data: { records: books } });
}

export async function openBooks({ db, runtime }: Context, clubId: string, today: Today): Promise<void> {
  const records = newBooks(await loadSquadState(db, clubId), today, seededRandom(runtime.seed, "books", clubId));
  await db.books.createMany({ data: { clubId, records } });
}

/** Brings the books up to a new week, and says how the week that has ended left the budget. */
export async function turnBooks(
  { db, runtime }: Context,
  clubId: string,
  today: Today,
): Promise<{ overBudget: boolean }> {
  const office = await loadOffice(db, clubId);
  const random = seededRandom(runtime.seed, "books", clubId, today.date);
  await storeOffice(db, clubId, office, turnMonths(office, today, random));
  return { overBudget: isOverBudget(office.books) };
}

export async function loadStaff(db: Db, clubId: string): Promise<Staff> {
  return staffSkills(await loadBooks(db, clubId));
}
