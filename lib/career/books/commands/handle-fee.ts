import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { anyClub, defineCommand, idInput, refuse } from "@/lib/platform";
import { seededRandom } from "@/lib/platform/rules/random";
import { FEE_ACTIONS } from "../../rules/books/balance";
import { feeObjection, handleArrears } from "../../rules/books/fees";
import { clubBalance } from "../../rules/books/finances";
import { loadOffice } from "../store";
import { changeOffice, nameOf } from "../changes";

export const handleFee = defineCommand({
  name: "books.handleFee",
  summary: "Chases, spreads or waives a late player's fees",
  access: anyClub,
  input: z.object({ playerId: idInput, action: z.enum(FEE_ACTIONS) }),
  output: z.object({ collected: z.int() }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId }, { playerId, action }) {
    const office = await loadOffice(context.db, clubId);
    const [player, objection] = [nameOf(office, playerId), feeObjection(office.books.fees[playerId], action)];
    if (objection) throw refuse(`books.${objection}`, { player });
    const random = seededRandom(context.runtime.seed, "chase", playerId, office.books.month);
    const handled = handleArrears(office, playerId, action, random);
    await changeOffice(context, clubId, office, handled);
    return { collected: clubBalance(handled.books) - clubBalance(office.books) };
  },
});
