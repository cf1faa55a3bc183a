import { z } from "zod";
import { because, lineInput } from "@/lib/platform";
import { characterCount } from "@/lib/platform/rules/text";
import { isEmail, tidyEmail, tidyPassword } from "./rules/credentials";
import { ACCOUNT_NAME, MAX_EMAIL_LENGTH, PASSWORD } from "./rules/limits";

export const nameInput = lineInput(ACCOUNT_NAME);

export const emailInput = z
  .string()
  .overwrite(tidyEmail)
  .max(MAX_EMAIL_LENGTH)
  .refine(isEmail, because("account.badEmail"));

export const passwordInput = z
  .string()
  .overwrite(tidyPassword)
  .refine((typed) => characterCount(typed) >= PASSWORD.min, because("common.tooShort", PASSWORD))
  .refine((typed) => characterCount(typed) <= PASSWORD.max, because("common.tooLong", PASSWORD))
  .meta({ minLength: PASSWORD.min, maxLength: PASSWORD.max });

/** Left out by someone who has no password, having only signed in through a provider. */
export const currentPasswordInput = z.string().overwrite(tidyPassword).default("");

/** Anything is taken, so that a link cut short is told it is no longer good. */
export const tokenInput = z.string().max(200);
