import { hash } from "@node-rs/argon2";
import { z } from "zod";
import { anyone, because, defineCommand, lineInput, refuse } from "@/lib/platform";
import { characterCount } from "@/lib/platform/rules/text";
import { isEmail, tidyEmail, tidyPassword } from "../rules/credentials";
import { ACCOUNT_NAME, MAX_EMAIL_LENGTH, PASSWORD } from "../rules/limits";

export const createAccount = defineCommand({
  name: "account.create",
  summary: "Signs up",
  access: anyone,
  rateLimit: "signUp",
  input: z.object({
    name: lineInput(ACCOUNT_NAME),
    email: z.string().overwrite(tidyEmail).max(MAX_EMAIL_LENGTH).refine(isEmail, because("account.badEmail")),
    password: z
      .string()
      .overwrite(tidyPassword)
      .refine((typed) => characterCount(typed) >= PASSWORD.min, because("common.tooShort", PASSWORD))
      .refine((typed) => characterCount(typed) <= PASSWORD.max, because("common.tooLong", PASSWORD))
      .meta({ minLength: PASSWORD.min, maxLength: PASSWORD.max }),
  }),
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
