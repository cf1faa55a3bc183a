import { clamp, sum } from "@/lib/platform/rules/numbers";
import type { Random } from "@/lib/platform/rules/random";
import { applyEffect } from "@/lib/squad/rules/effects";
import { COMPENSATION, FEE, RESERVE, RUNNING_COSTS } from "./balance";
import type { Books, Office } from "./books";
import { choosePayer, withNoticeServed } from "./budget";
import { billMonth, NEW_FEE_PLAN } from "./fees";
import { clubBalance, post } from "./finances";
import { divisionGrant, monthOf, negotiate, type Today } from "./open";
import { registered } from "./registered";

const AUGUST = 8;

function monthAfter(month: string): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + 1);
  return monthOf(first.toISOString());
}

/** Newly registered players get a fee plan, and those who have gone lose their records. */
function withPresentSquad({ squad, books }: Office): Books {
  const ids = registered(squad).map(({ id }) => id);
  return {
    ...books,
    fees: Object.fromEntries(ids.map((id) => [id, books.fees[id] ?? NEW_FEE_PLAN])),
    compensations: Object.fromEntries(Object.entries(books.compensations).filter(([id]) => ids.includes(id))),
  };
}

function openSeason({ squad, books }: Office, random: Random): Books {
  const fees = Object.entries(books.fees).map(
    ([id, { overdue, spread }]) => [id, { ...NEW_FEE_PLAN, overdue, spread }] as const,
  );
  const cleared = { ...books, grant: { ...books.grant, extra: 0 }, fees: Object.fromEntries(fees), entries: [] };
  return negotiate(post(cleared, "reserve", clamp(clubBalance(books), 0, RESERVE.most)), squad, random);
}

function collectFees({ squad, books }: Office, random: Random): Books {
  const fees = registered(squad).map(
    ({ id, personality }) => [id, billMonth(books.fees[id] ?? NEW_FEE_PLAN, personality, random)] as const,
  );
  const collected = sum(fees.map(([id, { paid }]) => paid - (books.fees[id]?.paid ?? 0)));
  return post({ ...books, fees: Object.fromEntries(fees) }, "fees", collected);
}

function playingMonth(office: Office, random: Random): Office {
  let books = collectFees(office, random);
  for (const kind of ["pitch", "referees", "laundry"] as const) books = post(books, kind, -RUNNING_COSTS[kind]);
  for (const [id, { payer, amount }] of Object.entries(books.compensations)) {
    if (payer !== "club") continue;
    const covered = clubBalance(books) >= amount;
    books = covered ? post(books, "compensations", -amount) : withNoticeServed(choosePayer(books, id, "nobody"));
  }
  const unpaid = Object.keys(books.compensations).filter((id) => books.compensations[id]?.payer === "nobody");
  const happiness = { part: "teammates", change: COMPENSATION.unpaidMood, reason: "money" } as const;
  return { books, squad: applyEffect(office.squad, unpaid, { happiness }) };
}

/** Brings the books up to a date, one month at a time. Within a month it changes no money. */
export function turnMonths(office: Office, { division, date }: Today, random: Random): Office {
  let { squad } = office;
  let books = { ...withPresentSquad(office), grant: { ...office.books.grant, division: divisionGrant(division) } };
  while (books.month < monthOf(date)) {
    books = { ...withNoticeServed(books), month: monthAfter(books.month) };
    const number = Number(books.month.slice(5));
    if (number === AUGUST) books = openSeason({ squad, books }, random);
    if (FEE.restingMonths.every((resting) => resting !== number))
      ({ squad, books } = playingMonth({ squad, books }, random));
  }
  return { squad, books };
}
