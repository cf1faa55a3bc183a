import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

function sim(...args: string[]) {
  return spawnSync(process.execPath, ["--import", "tsx", "tools/sim/main.ts", ...args], { encoding: "utf8" });
}

test("matches prints one line a match in the promised shape, and the same lines every time", () => {
  const args = ["matches", "--count", "3", "--seed", "7", "--division", "elit", "--json"];
  const { stdout } = sim(...args);
  const lines = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines).toHaveLength(3);
  for (const { home, away, goals } of lines) {
    expect(Object.keys(home).join(" ")).toBe(
      "rating goals shots shotsOnTarget corners fouls offsides yellows reds passes passesCompleted",
    );
    expect(home.rating).toBeGreaterThanOrEqual(74);
    expect(goals).toHaveLength(home.goals + away.goals);
    for (const goal of goals) expect(Object.keys(goal)).toEqual(["side", "minute", "half"]);
  }
  expect(sim(...args).stdout).toBe(stdout);
});

test.each([
  [["matches", "--count", "many"], '--count must be a whole number from 1 to 1000000, not "many"'],
  [["matches", "--division", "premier"], "--division must be one of quarta, elit"],
  [["matches", "--colour"], "Unknown option '--colour'"],
  [["dance"], 'There is no "dance"'],
])("sim %j is refused with the reason", (args, reason) => {
  expect(sim(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(reason) });
});
