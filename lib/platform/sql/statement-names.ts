const HOT_AFTER_USES = 5;
/** Each connection keeps a plan for each name. */
const MOST_NAMED = 400;
const MOST_COUNTED = 5000;
/** Prisma writes another statement for each length of a list, and those would use up the names. */
const WITH_A_LIST = / IN \(\$\d+,|\),\s*\(\$/;
/** The best plan for a search depends on what is looked for. */
const A_SEARCH = / LIKE \(?\$/;

/** Names the statements that run often, so that PostgreSQL plans them once. */
export function hotStatementNames(): (statement: { readonly sql: string }) => string {
  const [uses, names] = [new Map<string, number>(), new Map<string, string>()];
  return ({ sql }) => {
    const name = names.get(sql);
    if (name || names.size >= MOST_NAMED || WITH_A_LIST.test(sql) || A_SEARCH.test(sql)) return name ?? "";
    if (uses.size >= MOST_COUNTED) uses.clear();
    const count = (uses.get(sql) ?? 0) + 1;
    uses.set(sql, count);
    if (count >= HOT_AFTER_USES) names.set(sql, `hot${names.size}`);
    return "";
  };
}
