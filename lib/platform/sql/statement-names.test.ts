import { expect, test } from "vitest";
import { hotStatementNames } from "./statement-names";

test("a statement is named after five uses unless it holds a list or a search, each by a name of its own, and no more than 400 are", () => {
  const nameOf = hotStatementNames();
  const uses = (sql: string) => Array.from({ length: 7 }, () => nameOf({ sql }));
  expect(uses("SELECT 0").slice(4)).toEqual(["", "hot0", "hot0"]);
  expect([uses("SELECT 0 IN ($1,$2)").at(-1), uses("SELECT 'a' LIKE $1").at(-1)]).toEqual(["", ""]);
  const names = Array.from({ length: 450 }, (_, number) => uses(`SELECT ${number}`).at(-1)).filter(Boolean);
  expect([names.length, new Set(names).size]).toEqual([400, 400]);
});
