const HOT_AFTER_USES = 50;
/** Each connection keeps a plan for each name. */
const MOST_NAMED = 200;
/** Prisma writes another statement for each length of a list, so there is no end to the rare ones. */
const MOST_COUNTED = 5000;

/** Names the statements that run often, so that PostgreSQL plans them once. */
export function hotStatementNames(): (statement: { readonly sql: string }) => string {
  const [uses, names] = [new Map<string, number>(), new Map<string, string>()];
  return ({ sql }) => {
    const name = names.get(sql);
    if (name || names.size >= MOST_NAMED) return name ?? "";
    if (uses.size >= MOST_COUNTED) uses.clear();
    const count = (uses.get(sql) ?? 0) + 1;
    uses.set(sql, count);
    if (count >= HOT_AFTER_USES) names.set(sql, `hot${names.size}`);
    return "";
  };
}
