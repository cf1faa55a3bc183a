import { amountInput, anyClub, defineQuery } from "@/lib/platform";
import type { Resource } from "@/lib/platform/rules/resources";
import { groundInput } from "../inputs";
import { ownGroundId } from "../owned";
import { ENTRIES_PER_PAGE } from "../rules/balance";
import { storeOf } from "../store";

export const ledger = defineQuery({
  name: "ground.ledger",
  summary: "A page of the store's movements, newest first; `older` is the `before` of the next page",
  access: anyClub,
  input: groundInput.extend({ before: amountInput({ min: 1, max: Number.MAX_SAFE_INTEGER }).optional() }),
  async run({ db }, { clubId }, { groundId, before }) {
    const store = storeOf(await ownGroundId(db, clubId, groundId));
    const rows = await db.ledgerEntry.findMany({
      where: { OR: [{ fromAccount: store }, { toAccount: store }], id: { lt: before } },
      orderBy: { id: "desc" },
      take: ENTRIES_PER_PAGE + 1,
    });
    const entries = rows.slice(0, ENTRIES_PER_PAGE).map((row) => ({
      id: Number(row.id),
      at: row.at.getTime(),
      reason: row.reason,
      resource: row.resource as Resource,
      change: Number(row.toAccount === store ? row.amount : -row.amount),
    }));
    return { entries, older: rows.length > entries.length ? (entries.at(-1)?.id ?? null) : null };
  },
});
