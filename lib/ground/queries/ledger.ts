import { amountInput, anyClub, defineQuery } from "@/lib/platform";
import { Prisma } from "@/lib/platform/generated/client";
import { RESOURCES, type Resource } from "@/lib/platform/rules/resources";
import { groundInput } from "../inputs";
import { ownGroundId } from "../owned";
import { ENTRIES_PER_PAGE } from "../rules/balance";
import { storeOf } from "../store";

interface Row {
  readonly id: number;
  readonly at: Date;
  readonly reason: string;
  readonly resource: Resource;
  readonly change: number;
}

export const ledger = defineQuery({
  name: "ground.ledger",
  summary: "A page of the store's movements, newest first; `older` is the `before` of the next page",
  access: anyClub,
  input: groundInput.extend({ before: amountInput({ min: 1, max: Number.MAX_SAFE_INTEGER }).optional() }),
  async run({ db }, { clubId }, { groundId, before }) {
    const store = storeOf(await ownGroundId(db, clubId, groundId));
    // Each side is read along its own index. With an OR, every movement of the store would be sorted.
    const page = Prisma.sql`AND id < ${before ?? Number.MAX_SAFE_INTEGER} ORDER BY id DESC LIMIT ${ENTRIES_PER_PAGE + 1}`;
    const rows = await db.$queryRaw<Row[]>`
      SELECT id::float8, at, reason, resource, change::float8 FROM (
        (SELECT id, at, reason, resource, amount AS change FROM "LedgerEntry" WHERE "toAccount" = ${store} ${page})
        UNION ALL (SELECT id, at, reason, resource, -amount FROM "LedgerEntry" WHERE "fromAccount" = ${store} ${page})
        UNION ALL SELECT -array_position(${[...RESOURCES]}::text[], resource), at, 'opening', resource, amount
        FROM "LedgerOpening" WHERE account = ${store} AND amount <> 0) movement
      ORDER BY id DESC`;
    // Opening balances have ids below zero, and end the last page.
    const hasOlder = (rows[ENTRIES_PER_PAGE]?.id ?? 0) > 0;
    const entries = rows.slice(0, hasOlder ? ENTRIES_PER_PAGE : undefined).map((row) => ({ ...row, at: +row.at }));
    return { entries, older: hasOlder ? (entries.at(-1)?.id ?? null) : null };
  },
});
