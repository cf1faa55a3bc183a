import type pg from "pg";
import type { Resent } from "./person";
import type { Traffic } from "./traffic";

/** Each of these schedules its own next run, so one that ran twice leaves two waiting, and one that was lost none. */
const WORLD_CHAINS = ["rankings.update", "ladder.turnSeason", "game.tidy", "moderation.reviewFlags"];

function differences(what: string, expected: readonly string[], found: readonly string[]): string[] {
  const surplus = new Map<string, number>();
  for (const one of found) surplus.set(one, (surplus.get(one) ?? 0) + 1);
  for (const one of expected) surplus.set(one, (surplus.get(one) ?? 0) - 1);
  return [...surplus]
    .filter(([, count]) => count !== 0)
    .map(([one, count]) => `${what}, ${one}: ${Math.abs(count)} too ${count > 0 ? "many" : "few"}`);
}

const PEOPLES_OFFERS = `SELECT offer.id FROM "MarketOffer" offer JOIN "Club" club ON club.id = "offererId"
  WHERE club."accountId" IS NOT NULL`;

export async function openOffers(client: pg.Client): Promise<number | null> {
  return (await client.query(PEOPLES_OFFERS)).rowCount;
}

/** Has every offer of a person's expire within so many milliseconds, so that a kill finds jobs under way too. */
export async function hastenExpiries(client: pg.Client, withinMs: number): Promise<void> {
  await client.query(
    `UPDATE "Job" SET "dueAt" = now() + random() * $1 * interval '1 ms', "worldDueAt" = NULL
     WHERE name = 'market.expireOffer' AND "dueAt" > now() + interval '1 s' AND payload->>'offerId' IN (${PEOPLES_OFFERS})`,
    [withinMs],
  );
}

/** How many commands had been carried out although their answer was lost. Only their keys kept them from repeating. */
export async function doneBeforeResending(client: pg.Client, resent: readonly Resent[]): Promise<number | null> {
  const sql = `SELECT FROM "Receipt" JOIN json_to_recordset($1) AS resent(key text, at timestamptz) USING (key)
    WHERE "Receipt".at < resent.at`;
  return (await client.query(sql, [JSON.stringify(resent)])).rowCount;
}

/** Once every offer has expired: a line for each way in which the stored world differs from what its people were told. */
export async function holdInquest(
  client: pg.Client,
  { letters, offers }: Pick<Traffic, "letters" | "offers">,
): Promise<string[]> {
  const list = async (sql: string, ...values: unknown[]): Promise<string[]> =>
    (await client.query<[string]>({ text: sql, values, rowMode: "array" })).rows.map(([one]) => one);
  const escrowMoves = (reason: string, side: string): Promise<string[]> =>
    list(
      `SELECT club.id FROM "LedgerEntry" JOIN "Club" club ON "${side}" = 'escrow:' || club.id
       WHERE reason = $1 AND club."accountId" IS NOT NULL`,
      reason,
    );

  return [
    ...differences("Letters stored", letters, await list(`SELECT text FROM "DirectMessage"`)),
    ...differences("Offers put in escrow", offers, await escrowMoves("escrow", "toAccount")),
    ...differences("Offers handed back", offers, await escrowMoves("escrowReturned", "fromAccount")),
    ...differences(
      "Jobs waiting",
      WORLD_CHAINS,
      await list(`SELECT name FROM "Job" WHERE name = ANY($1)`, WORLD_CHAINS),
    ),
    ...differences(
      "Turns waiting",
      await list(`SELECT id FROM "Club" WHERE "accountId" IS NULL`),
      await list(`SELECT payload->>'clubId' FROM "Job" WHERE name = 'computer.takeTurn'`),
    ),
    ...(await list(`SELECT name || ' was set aside: ' || "lastError" FROM "Job" WHERE "setAsideAt" IS NOT NULL`)),
  ];
}
