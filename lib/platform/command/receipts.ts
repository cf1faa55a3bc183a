import { createHmac } from "node:crypto";
import { z } from "zod";
import type { Context } from "../context";
import type { Db } from "../db";
import { refuse } from "../errors";
import { DAY } from "../rules/time";
import { parseInput } from "./parse";

const KEPT_FOR = 7 * DAY;
const keyInput = z.object({
  "Idempotency-Key": z
    .string()
    .min(1)
    .max(255)
    .regex(/^[ -~]*$/),
});

/** One account's claim that a request is to apply once. */
export interface Claim {
  readonly owner: string;
  readonly key: string;
  readonly requestHash: string;
}

/** The hash is keyed because an input can hold a password. */
export function claimOf(secret: string, owner: string, key: string, request: unknown): Claim {
  parseInput(keyInput, { "Idempotency-Key": key });
  return { owner, key, requestHash: createHmac("sha256", secret).update(JSON.stringify(request)).digest("base64") };
}

/** The answer given the first time, if there was one. */
export async function findReceipt(db: Db, { owner, key, requestHash }: Claim): Promise<{ result: unknown } | null> {
  const receipt = await db.receipt.findUnique({ where: { owner_key: { owner, key } } });
  if (receipt && receipt.requestHash !== requestHash) throw refuse("common.keyReused");
  return receipt;
}

export async function storeReceipt({ db, now }: Context, claim: Claim, result: unknown): Promise<void> {
  await db.$write`
    WITH expired AS (DELETE FROM "Receipt" WHERE owner = ${claim.owner} AND at < ${new Date(now - KEPT_FOR)})
    INSERT INTO "Receipt" (owner, key, "requestHash", result, at)
    VALUES (${claim.owner}, ${claim.key}, ${claim.requestHash}, ${JSON.stringify(result)}::jsonb, ${new Date(now)})`;
}

export async function forgetReceiptsOf(db: Db, owner: string): Promise<void> {
  await db.receipt.deleteMany({ where: { owner } });
}

/** For those who have stopped playing: the others' receipts go as they make new ones. */
export async function forgetOldReceipts(db: Db, now: number): Promise<void> {
  await db.receipt.deleteMany({ where: { at: { lt: new Date(now - KEPT_FOR) } } });
}
