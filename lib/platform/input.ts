import { z } from "zod";
import type { ErrorCode, ErrorParams } from "./errors";
import { characterCount, tidyLine, tidyProse, unprintableCharacter, visibleCharacters } from "./rules/text";

interface Length {
  readonly min: number;
  readonly max: number;
}

/** For `.refine(test, because(code))`: the refusal is then told in the caller's language. */
export function because(code: ErrorCode, params: ErrorParams = {}): { params: Record<string, unknown> } {
  return { params: { code, params } };
}

function text(tidy: (typed: string) => string, { min, max }: Length): z.ZodString {
  return z
    .string()
    .overwrite(tidy)
    .superRefine((value, issues) => {
      const refuse = (code: ErrorCode, params?: ErrorParams): void =>
        issues.addIssue({ code: "custom", ...because(code, params) });
      const character = unprintableCharacter(value);
      const length = characterCount(value);
      if (character) refuse("common.unprintable", { character });
      else if (min > 0 && visibleCharacters(value) === "") refuse("common.required");
      else if (length < min) refuse("common.tooShort", { min });
      else if (length > max) refuse("common.tooLong", { max });
    })
    .meta({ minLength: min, maxLength: max });
}

/** A name, or any other single line that a person types. */
export const lineInput = (length: Length): z.ZodString => text(tidyLine, length);

/** A message or description. */
export const proseInput = (length: Length): z.ZodString => text(tidyProse, length);

/** The id of anything. One that is well formed but unknown is a 404, not a 400. */
export const idInput = z.string().regex(/^[\w-]{1,64}$/);

/** A whole quantity. Strings, fractions and anything out of range are refused, never rounded. */
export const amountInput = ({ min, max }: Length): z.ZodInt => z.int().min(min).max(max);

/** The id of a row that the database numbers. */
export const rowIdInput = amountInput({ min: 1, max: 2 ** 31 - 1 });

/** The input of a command or query that needs none, and the result of a command with nothing to say. */
export const nothing = z.object({});
