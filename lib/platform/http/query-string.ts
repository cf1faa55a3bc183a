import type { z } from "zod";
import type { Query } from "../command/define";

type Fields = Record<string, z.core.JSONSchema._JSONSchema>;

const fieldsByQuery = new WeakMap<Query, Fields>();

export function fieldsOf(query: Query): Fields {
  const fields = fieldsByQuery.get(query) ?? query.input.toJSONSchema({ io: "input" }).properties ?? {};
  fieldsByQuery.set(query, fields);
  return fields;
}

function coerce(text: string, field: Fields[string] | undefined): unknown {
  const type = typeof field === "object" ? field.type : undefined;
  if ((type === "integer" || type === "number") && /^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  if (type === "boolean" && (text === "true" || text === "false")) return text === "true";
  return text;
}

/** A query string as a query's input. What doesn't read as its field's type stays text, and is refused by name. */
export function inputFromQueryString(query: Query, parameters: URLSearchParams): Record<string, unknown> {
  const fields = fieldsOf(query);
  return Object.fromEntries([...parameters].map(([name, text]) => [name, coerce(text, fields[name])]));
}
