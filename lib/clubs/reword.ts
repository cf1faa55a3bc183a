import { nameKey, refresh, refuse, type Context } from "@/lib/platform";

/** Replaces one of a club's names on a moderator's word. */
export async function rewordClub(
  context: Context,
  id: string,
  field: "name" | "managerName" | "town",
  text: string,
): Promise<void> {
  const { db } = context;
  const key = field === "name" ? { nameKey: nameKey(text) } : undefined;
  if (key && (await db.club.count({ where: { ...key, id: { not: id } } }))) {
    throw refuse("club.nameTaken", { field: "text", name: text });
  }
  await db.club.updateMany({ where: { id }, data: { [field]: text, ...key } });
  context.tell([id], refresh, { queries: ["club", "account.me"] });
}
