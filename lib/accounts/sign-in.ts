import { hash, verify } from "@node-rs/argon2";
import type { Runtime } from "@/lib/platform";
import { addressKey } from "@/lib/platform/command/access";
import type { SessionStamp } from "@/lib/platform/game";
import { isEmail, tidyEmail, tidyPassword } from "./rules/credentials";

interface SignIn {
  readonly email: string;
  readonly password: string;
  readonly address: string;
}

/** The account that these credentials open, if any. Throws a 429 at an address that keeps guessing. */
export async function checkCredentials({ db, limits }: Runtime, attempt: SignIn): Promise<SessionStamp | null> {
  const email = tidyEmail(attempt.email);
  const password = tidyPassword(attempt.password);
  const address = addressKey(attempt.address);
  // Counted with the address, so that a stranger's guesses can't lock the owner out.
  const guesser = `${address} ${email}`;
  await limits.spend("signIn", address);
  await limits.spend("passwordGuess", guesser);
  const account = isEmail(email) ? await db.account.findUnique({ where: { email } }) : null;
  // An unknown address takes as long to refuse as a wrong password.
  if (!account?.passwordHash) return hash(password).then(() => null);
  if (!(await verify(account.passwordHash, password))) return null;
  await limits.forgive("passwordGuess", guesser);
  return { id: account.id, sessionVersion: account.sessionVersion };
}
