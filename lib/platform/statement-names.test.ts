import { expect, test } from "vitest";
import { hotStatementNames } from "./statement-names";

test("a statement is named after fifty uses, each by a name of its own, and no more than 200 are", () => {
  const nameOf = hotStatementNames();
  const uses = (sql: string) => Array.from({ length: 52 }, () => nameOf({ sql }));
  expect(uses("SELECT 0").slice(49)).toEqual(["", "hot0", "hot0"]);
  const names = Array.from({ length: 250 }, (_, number) => uses(`SELECT ${number}`).at(-1)).filter(Boolean);
  expect([names.length, new Set(names).size]).toEqual([200, 200]);
});
