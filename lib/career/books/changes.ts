import { missing, refresh, type Context } from "@/lib/platform";
import { fullName } from "@/lib/squad/rules/names";
import type { Office } from "../rules/books/books";
import { storeOffice } from "./store";

export async function changeOffice(
  context: Context,
  clubId: string,
  before: Office,
  changes: Partial<Office>,
): Promise<void> {
  await storeOffice(context.db, clubId, before, { ...before, ...changes });
  context.tell([clubId], refresh, { queries: ["books", "squad", "training"] });
}

export function nameOf({ squad }: Office, playerId: string): string {
  const player = squad.players.find(({ id }) => id === playerId);
  if (!player) throw missing("books.unknownPlayer");
  return fullName(player);
}
