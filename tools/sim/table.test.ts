import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { readResults } from "./table";

const result = { home: "Vilabruna", away: "L'Ametllar", homeGoals: 1, awayGoals: 2 };
const line = (changes = {}) => JSON.stringify({ ...result, ...changes });

function sim(input: string, ...args: string[]) {
  const command = ["--import", "tsx", "tools/sim/main.ts", "table", ...args];
  return spawnSync(process.execPath, command, { input, encoding: "utf8" });
}

test("blank lines, Windows line ends and a byte order mark are all accepted", () => {
  expect(readResults(`\uFEFF${line()}\r\n\r\n  \n${line({ matchday: 2 })}`)).toEqual([result, result]);
});

test.each([
  ["Vilabruna 1-2 L'Ametllar", "Line 3 is not JSON"],
  ["null", "Line 3: it must be an object"],
  [line({ homeGoals: -1 }), "Line 3: homeGoals must be a whole number"],
  [line({ awayGoals: "2" }), "Line 3: awayGoals must be a whole number"],
  [line({ home: undefined }), "Line 3: home must be a team's name"],
  [line({ away: "Vilabruna" }), "Line 3: it has a team playing itself"],
])("%s is refused, naming its line", (bad, message) => {
  expect(() => readResults(`${line()}\n\n${bad}\n`)).toThrow(message);
});

test("the command prints one team a line, best first", { timeout: 60_000 }, () => {
  const rows = sim(line(), "--json").stdout.trim().split("\n");
  expect(rows.map((row) => JSON.parse(row))).toMatchObject([
    { team: "L'Ametllar", points: 3 },
    { team: "Vilabruna", points: 0 },
  ]);
});
