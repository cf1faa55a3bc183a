import { loadBadge } from "@/lib/clubs";
import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { physioLength } from "@/lib/squad/rules/body";
import { fullName } from "@/lib/squad/rules/names";
import { BONUS, QUALITY } from "@/lib/training/rules/balance";
import { FEE_ACTIONS, POSTS, WAGES, type Post } from "../../rules/books/balance";
import type { Books } from "../../rules/books/books";
import { budgetOf, roomInBudget, withNoticeServed } from "../../rules/books/budget";
import { chaseChance, feeObjection, monthsLate, NEW_FEE_PLAN } from "../../rules/books/fees";
import { clubBalance, clubCanPay, monthlyMargin } from "../../rules/books/finances";
import { registered } from "../../rules/books/registered";
import { loadOffice } from "../store";

/** What each post is worth, as the figure that its card prints. */
function worthOf(post: Post, books: Books): number {
  const { skill } = books.staff[post];
  const figures: Record<Post, number> = {
    assistant: (skill - QUALITY.alone) * QUALITY.shares.staff,
    physio: 100 * (1 - physioLength(skill)),
    keeperCoach: BONUS.keeperCoach * skill,
    delegate: 100 * chaseChance(books),
  };
  return Math.round(figures[post]);
}

export const booksOverview = defineQuery({
  name: "books.overview",
  summary: "The sporting budget, the club's finances, the staff, and each player's fees and compensation",
  access: anyClub,
  input: nothing,
  async run({ db }, { clubId }) {
    const { squad, books } = await loadOffice(db, clubId);
    const players = registered(squad).map((player) => ({ playerId: player.id, name: fullName(player) }));
    return {
      kit: (await loadBadge(db, clubId)).kit,
      month: books.month,
      budget: budgetOf(books),
      leftNextMonth: budgetOf(withNoticeServed(books)).left,
      room: roomInBudget(books),
      finances: { balance: clubBalance(books), margin: monthlyMargin(books), entries: books.entries },
      staff: POSTS.map((post) => ({ post, ...books.staff[post], wage: WAGES[post], worth: worthOf(post, books) })),
      compensations: players.flatMap((player) => {
        const terms = books.compensations[player.playerId];
        const isUnderContract = squad.players.some(({ id, asks }) => id === player.playerId && asks > 0);
        return terms ? [{ ...player, ...terms, isUnderContract, clubCanPay: clubCanPay(books, terms.amount) }] : [];
      }),
      fees: players.map((player) => {
        const plan = books.fees[player.playerId] ?? NEW_FEE_PLAN;
        const actions = FEE_ACTIONS.filter((action) => !feeObjection(plan, action));
        return { ...player, ...plan, monthsLate: monthsLate(plan), actions };
      }),
    };
  },
});
