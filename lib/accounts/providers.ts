import { transact, type Caller, type Context, type Runtime } from "@/lib/platform";
import { addressKey } from "@/lib/platform/command/access";
import type { ProviderRefusal, SessionStamp, Vouched } from "@/lib/platform/game";
import { emailInput, nameInput } from "./inputs";
import { ACCOUNT_NAME } from "./rules/limits";

const STAMP = { id: true, sessionVersion: true } as const;

async function signUp({ db, now }: Context, vouched: Vouched): Promise<SessionStamp | ProviderRefusal> {
  const email = emailInput.safeParse(vouched.email).data;
  if (!email) return "noEmail";
  // Addresses here are unverified, so joining the two would let whoever typed it first into the other's account.
  if (await db.account.count({ where: { email } })) return "emailTaken";
  const name =
    nameInput.safeParse(vouched.name).data ?? [...email.replace(/@.*/, "")].slice(0, ACCOUNT_NAME.max).join("");
  const providers = { create: { provider: vouched.provider, subject: vouched.subject } };
  const at = new Date(now);
  return db.account.create({ data: { name, email, createdAt: at, seenAt: at, providers }, select: STAMP });
}

/** A link outlasts every session, so an open tab is not enough to make one: its owner must just have typed the password. */
async function link(
  { db, now }: Context,
  accountId: string,
  { provider, subject }: Vouched,
): Promise<SessionStamp | ProviderRefusal> {
  const { count } = await db.account.updateMany({
    where: { id: accountId, OR: [{ passwordHash: null }, { mayLinkUntil: { gt: new Date(now) } }] },
    data: { mayLinkUntil: null },
  });
  if (count === 0) return "unconfirmed";
  await db.providerLink.deleteMany({ where: { accountId, provider } });
  await db.providerLink.createMany({ data: { accountId, provider, subject } });
  return db.account.findUniqueOrThrow({ where: { id: accountId }, select: STAMP });
}

/** Opens the account that the provider's user is linked to. Failing that, links the caller's, or makes a new one. */
export async function checkProvider(
  runtime: Runtime,
  { accountId, address }: Caller,
  vouched: Vouched,
): Promise<SessionStamp | ProviderRefusal> {
  await runtime.limits.spend("signIn", addressKey(address));
  const { provider, subject } = vouched;
  return transact(runtime, [], async (context) => {
    const { db } = context;
    const known = await db.account.findFirst({ where: { providers: { some: { provider, subject } } }, select: STAMP });
    if (known) return accountId && accountId !== known.id ? "linkedElsewhere" : known;
    if (!accountId) return runtime.limits.spend("signUp", addressKey(address)).then(() => signUp(context, vouched));
    return link(context, accountId, vouched);
  });
}
