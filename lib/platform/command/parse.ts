import type { z } from "zod";
import { invalid, type ErrorCode, type ErrorParams } from "../errors";

type Reason = [ErrorCode, ErrorParams?];

function explain(issue: z.core.$ZodIssue): Reason {
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined ? ["common.required"] : ["common.wrongType", { expected: issue.expected }];
    case "too_small": {
      const min = Number(issue.minimum) + (issue.inclusive === false ? 1 : 0);
      return [bySize(issue.origin, "common.tooShort", "common.tooFew", "common.tooSmall"), { min }];
    }
    case "too_big": {
      const max = Number(issue.maximum);
      return [bySize(issue.origin, "common.tooLong", "common.tooMany", "common.tooBig"), { max }];
    }
    case "invalid_value":
      return ["common.notAnOption", { options: issue.values.join(", ") }];
    case "unrecognized_keys":
      return ["common.unknownField", { name: issue.keys.join(", ").slice(0, 80) }];
    case "custom":
      return issue.params?.code ? [issue.params.code, issue.params.params] : ["common.malformed"];
    default:
      return ["common.malformed"];
  }
}

function bySize(origin: string, text: ErrorCode, list: ErrorCode, number: ErrorCode): ErrorCode {
  if (origin === "string") return text;
  return origin === "array" ? list : number;
}

/** Gives the input as its schema tidies it, or throws a 400 that names the first field at fault. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input, { reportInput: true });
  if (parsed.success) return parsed.data;
  const [first] = parsed.error.issues as [z.core.$ZodIssue];
  // 2^53 breaks the limit of whole numbers before the field's own, but the field's is the one worth telling.
  const issue = parsed.error.issues.findLast(
    ({ code, path }) => code === first.code && code !== "custom" && path.join() === first.path.join(),
  );
  throw invalid(first.path.join(".") || "body", ...explain(issue ?? first));
}
