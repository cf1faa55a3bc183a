import { hash } from "@node-rs/argon2";
import { z } from "zod";
import { anyone, defineCommand, refuse } from "@/lib/platform";
import { emailInput, nameInput, passwordInput } from "../inputs";

export const createAccount = defineCommand({
  name: "account.create",
  summary: "Signs up",
  access: anyone,
  rateLimit: "signUp",
  input: z.object({ name: nameInput, email: emailInput, password: passwordInput }),
  output: z.object({ id: z.string() }),
  subjects: () => [],
  // Argon2id, on Node's thread pool.
  prepare: (_reader, _visitor, { password }) => hash(password),
  async run({ db, now }, _visitor, { name, email }, passwordHash) {
    if (await db.account.count({ where: { email } })) throw refuse("account.emailTaken", { field: "email" });
    return db.account.create({
      data: { name, email, passwordHash, createdAt: new Date(now), seenAt: new Date(now) },
      select: { id: true },
    });
  },
});
