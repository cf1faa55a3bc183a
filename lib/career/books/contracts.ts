import { defineHandler, refuse } from "@/lib/platform";
import { playerRegistering } from "@/lib/squad";
import { fullName } from "@/lib/squad/rules/names";
import { roomInBudget, signContract } from "../rules/books/budget";
import { loadOffice, storeOffice } from "./store";

/** A star from a pack is registered only with his pay found from the sporting budget. */
export const contractStar = defineHandler(playerRegistering, async ({ db }, { clubId, player }) => {
  if (player.asks === 0) return;
  const office = await loadOffice(db, clubId);
  const room = roomInBudget(office.books);
  if (room < player.asks) throw refuse("books.cannotAfford", { player: fullName(player), asks: player.asks, room });
  await storeOffice(db, clubId, office, { ...office, books: signContract(office.books, player) });
});
