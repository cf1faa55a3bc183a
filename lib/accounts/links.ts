import { createHash, randomBytes } from "node:crypto";
import { missing, type Db, type Reader } from "@/lib/platform";
import { OPERATOR_LINK_LASTS, RESET_LINK_LASTS } from "./rules/limits";

type Moment = Pick<Reader, "db" | "now">;

const hashOf = (token: string): string => createHash("sha256").update(token).digest("base64url");

async function storeLink({ db, now }: Moment, accountId: string | null, lasts: number): Promise<string> {
  const token = randomBytes(24).toString("base64url");
  const data = { tokenHash: hashOf(token), accountId, madeAt: new Date(now), expiresAt: new Date(now + lasts) };
  await db.oneTimeLink.createMany({ data });
  return token;
}

/** The path of a page that sets a new password for the account. */
export async function makeResetLink(moment: Moment, accountId: string): Promise<string> {
  return `/reset/${await storeLink(moment, accountId, RESET_LINK_LASTS)}`;
}

/** The path of a page that makes its user the operator, while the world has none. */
export async function makeOperatorLink(moment: Moment): Promise<string | undefined> {
  if (await moment.db.account.count({ where: { role: "operator" } })) return undefined;
  return `/claim/${await storeLink(moment, null, OPERATOR_LINK_LASTS)}`;
}

/** Deleting the row is the claim, so a link used twice at once works for one. Gives the account that it is for. */
export async function redeemLink({ db, now }: Moment, token: string): Promise<string | null> {
  const [link] = await db.$queryRaw<{ accountId: string | null }[]>`
    DELETE FROM "OneTimeLink" WHERE "tokenHash" = ${hashOf(token)} AND "expiresAt" > ${new Date(now)}
    RETURNING "accountId"`;
  if (!link) throw missing("account.staleLink");
  return link.accountId;
}

export async function purposeOf({ db, now }: Moment, token: string): Promise<"reset" | "operator" | null> {
  const link = await db.oneTimeLink.findFirst({
    where: { tokenHash: hashOf(token), expiresAt: { gt: new Date(now) } },
  });
  return link && (link.accountId ? "reset" : "operator");
}

export async function forgetOldLinks(db: Db, now: number): Promise<void> {
  await db.oneTimeLink.deleteMany({ where: { expiresAt: { lt: new Date(now) } } });
}

export async function withdrawLink(db: Db, path: string): Promise<void> {
  await db.oneTimeLink.deleteMany({ where: { tokenHash: hashOf(path.replace(/.*\//, "")) } });
}
