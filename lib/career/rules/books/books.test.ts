import { expect, test } from "vitest";
import { sum } from "@/lib/platform/rules/numbers";
import { seededRandom } from "@/lib/platform/rules/random";
import { happinessOf } from "@/lib/squad/rules/mood";
import { newStage } from "@/test/stage";
import { FEE_ACTIONS } from "./balance";
import { booksSchema, type Books, type Office } from "./books";
import { budgetOf, choosePayer, employ, isOverBudget, staffSkills } from "./budget";
import { billMonth, feeObjection, handleArrears, monthsLate, NEW_FEE_PLAN } from "./fees";
import { clubBalance, clubCanPay, post } from "./finances";
import { turnMonths } from "./turn";

const random = () => seededRandom("books");
const until = (office: Office, date: string) => turnMonths(office, { division: "quarta", date }, random());
const withBooks = (office: Office, change: (books: Books) => Books) => ({ ...office, books: change(office.books) });
const total = ({ entries }: Books, kind: string) => sum(entries.filter((e) => e.kind === kind).map((e) => e.amount));

const OFFICE = newStage();
const [STAR = ""] = Object.keys(OFFICE.books.compensations);
const ASKS = OFFICE.books.compensations[STAR]?.amount ?? NaN;
const moodOfStar = ({ squad }: Office) => sum(squad.players.filter(({ id }) => id === STAR).map(happinessOf));
const starPaidBy = (payer: "budget" | "nobody") =>
  withBooks(OFFICE, (books) => ({ ...books, compensations: { [STAR]: { amount: ASKS, payer, nextPayer: payer } } }));
const STAR_IS_LATE = withBooks(starPaidBy("budget"), (books) => ({
  ...books,
  fees: { ...books.fees, [STAR]: { ...NEW_FEE_PLAN, overdue: 150 } },
}));

test("a new coach has €400 to €700, takes €150, is within budget, and trialists have no fees", () => {
  const all = Array.from({ length: 60 }, (_, seed) => newStage(seed).books);
  const grants = all.map((books) => budgetOf(books).grant);
  expect([Math.min(...grants), Math.max(...grants)]).toEqual([400, 700]);
  expect(all.filter(isOverBudget)).toEqual([]);
  expect(budgetOf(OFFICE.books)).toMatchObject({ coach: 150, staff: 70 });
  expect(Object.keys(OFFICE.books.fees)).toHaveLength(17);
});

test("each division up adds €150 to the grant", () => {
  const { books } = turnMonths(OFFICE, { division: "segona", date: "2030-08-27" }, random());
  expect(budgetOf(books).grant - budgetOf(OFFICE.books).grant).toBe(300);
});

test("a season bills each player €500, all of it to the club and none to the budget", () => {
  const { books } = until(OFFICE, "2031-07-15");
  for (const [id, { paid, overdue }] of Object.entries(books.fees)) {
    expect(paid + overdue - (OFFICE.books.fees[id]?.overdue ?? NaN)).toBe(500);
  }
  expect(total(books, "fees")).toBe(sum(Object.values(books.fees).map(({ paid }) => paid)));
  expect(budgetOf(books)).toEqual(budgetOf(OFFICE.books));
});

test("turning the books again within a month moves no money", () => {
  const october = until(OFFICE, "2030-10-02");
  expect(until(october, "2030-10-30")).toEqual(october);
});

test.each(FEE_ACTIONS)("to %s arrears is no compensation, costs the budget nothing, and works once", (action) => {
  const handled = handleArrears(STAR_IS_LATE, STAR, action, random());
  expect(budgetOf(handled.books)).toEqual(budgetOf(STAR_IS_LATE.books));
  expect(handled.books.compensations).toEqual(STAR_IS_LATE.books.compensations);
  expect(Math.sign(moodOfStar(handled) - moodOfStar(STAR_IS_LATE))).toBe(action === "chase" ? -1 : 1);
  expect(feeObjection(handled.books.fees[STAR], action)).not.toBeNull();
  expect(handleArrears(handled, STAR, action, random())).toBe(handled);
});

test("a chase brings in all that is owed, or nothing", () => {
  const chase = (seed: number) => handleArrears(STAR_IS_LATE, STAR, "chase", seededRandom(seed)).books;
  const results = Array.from({ length: 30 }, (_, seed) =>
    [total(chase(seed), "fees"), chase(seed).fees[STAR]?.overdue].join(),
  );
  expect(new Set(results)).toEqual(new Set(["150,0", "0,150"]));
});

test("spread arrears are not late and are paid off at €25 a month; waived fees are never billed", () => {
  const planAfter = (action: "spread" | "waive") =>
    handleArrears(STAR_IS_LATE, STAR, action, random()).books.fees[STAR] ?? NEW_FEE_PLAN;
  expect(monthsLate(planAfter("spread"))).toBe(0);
  expect(billMonth(planAfter("spread"), "professional", random())).toMatchObject({ paid: 75, spread: 125 });
  expect(billMonth(planAfter("waive"), "professional", random())).toMatchObject({ paid: 0, overdue: 0 });
});

test("staff work from the day they are hired, and are paid to the end of the month they are let go in", () => {
  const hired = withBooks(OFFICE, (books) => employ(books, "physio", true));
  const leaving = withBooks(hired, (books) => employ(books, "physio", false));
  expect(staffSkills(hired.books).injuryLength).toBeLessThan(1);
  expect(budgetOf(leaving.books).staff).toBe(70 + 120);
  const { books } = until(leaving, "2030-09-01");
  expect([budgetOf(books).staff, staffSkills(books).injuryLength]).toEqual([70, 1]);
});

test("a compensation is charged to the pot that it is marked with, and to that one only", () => {
  const moved = withBooks(starPaidBy("budget"), (books) => choosePayer(books, STAR, "club"));
  expect([budgetOf(moved.books).compensations, total(moved.books, "compensations")]).toEqual([ASKS, 0]);
  const { books } = until(moved, "2030-09-01");
  expect([budgetOf(books).compensations, total(books, "compensations")]).toEqual([0, -ASKS]);
});

test("a club in the red takes on no compensation, and stops the one that it had", () => {
  const broke = withBooks(starPaidBy("nobody"), (books) => post(choosePayer(books, STAR, "club"), "sundries", -5000));
  expect(clubCanPay(broke.books, 0)).toBe(false);
  expect(until(broke, "2030-09-01").books.compensations[STAR]?.payer).toBe("nobody");
});

test("only an unpaid player's mood falls when the month turns", () => {
  expect(moodOfStar(until(starPaidBy("nobody"), "2030-09-01"))).toBeLessThan(moodOfStar(OFFICE));
  expect(moodOfStar(until(starPaidBy("budget"), "2030-09-01"))).toBe(moodOfStar(OFFICE));
});

test("a player who has left costs and owes nothing", () => {
  const squad = { ...OFFICE.squad, players: OFFICE.squad.players.filter(({ id }) => id !== STAR) };
  const { books } = until({ ...STAR_IS_LATE, squad }, "2030-08-27");
  expect([books.fees[STAR], budgetOf(books).compensations]).toEqual([undefined, 0]);
});

test("ten seasons keep the club's money and its records in range", () => {
  const { books } = until(OFFICE, "2040-06-30");
  expect(Math.abs(clubBalance(books))).toBeLessThan(4000);
  expect(books.entries.length).toBeLessThan(60);
  expect(booksSchema.parse(books)).toEqual(books);
});
