import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, idInput, nothing, refuse } from "@/lib/platform";
import { PAYERS } from "../../rules/books/balance";
import { choosePayer } from "../../rules/books/budget";
import { clubCanPay } from "../../rules/books/finances";
import { loadOffice } from "../store";
import { changeOffice, nameOf } from "../changes";

export const setPayer = defineCommand({
  name: "books.setPayer",
  summary: "Chooses which pot, if any, pays a player's compensation",
  access: anyClub,
  input: z.object({ playerId: idInput, payer: z.enum(PAYERS) }),
  output: nothing,
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }, { playerId, payer }) {
    const office = await loadOffice(context.db, clubId);
    const [player, compensation] = [nameOf(office, playerId), office.books.compensations[playerId]];
    if (!compensation) throw refuse("books.asksNothing", { player });
    if (compensation.nextPayer === payer) return {};
    const isUnderContract = office.squad.players.some(({ id, asks }) => id === playerId && asks > 0);
    if (isUnderContract) throw refuse("books.underContract", { player });
    if (payer === "club" && !clubCanPay(office.books, compensation.amount))
      throw refuse("books.clubCannotPay", { player });
    await changeOffice(context, clubId, office, { books: choosePayer(office.books, playerId, payer) });
    return {};
  },
});
