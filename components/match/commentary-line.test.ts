import { createTranslator } from "next-intl";
import { expect, test } from "vitest";
import { playMatch } from "@/lib/match/engine";
import en from "@/messages/en/match.json";
import es from "@/messages/es/match.json";
import { SHEETS, TEAMS } from "@/test/match-sides";
import { commentaryOf } from "./commentary-line";
import { clockText } from "./scoreboard";

const teams = {
  home: { ...TEAMS.home, players: SHEETS.home.players },
  away: { ...TEAMS.away, players: SHEETS.away.players },
};
const matches = ["one", "two", "three"].map((seed) => playMatch(seed, SHEETS));

test.each([
  ["en", en],
  ["es", es],
] as const)("every line of three matches reads whole in %s", (locale, { commentary }) => {
  const t = createTranslator({ locale, messages: commentary });
  for (const { key, values } of matches.flatMap(({ events }) => commentaryOf(events, teams))) {
    const [topic, wording] = key.split(".") as [keyof typeof commentary, "a"];
    const blanks = Object.entries(values).filter(
      ([name, value]) => value === "" && commentary[topic][wording].includes(`{${name}}`),
    );
    expect(blanks, key).toEqual([]);
    expect(t(key, values)).not.toMatch(/[{}]|^\w+\.[abc]$/);
  }
});

test("each goal gets one line, and a line never changes once it is told", () => {
  for (const { events, score } of matches) {
    const lines = commentaryOf(events, teams);
    expect(lines.filter(({ key }) => /goal/i.test(key))).toHaveLength(score.home + score.away);
    const early = commentaryOf(events.slice(0, 30), teams);
    expect(lines.slice(0, early.length)).toEqual(early);
  }
});

test.each([
  [1, 65, "1:05"],
  [1, 2700, "45:00"],
  [1, 2761, "45′ +1:01"],
  [2, 2761, "46:01"],
  [2, 5410, "90′ +0:10"],
  [3, 5410, "90:10"],
] as const)("in half %i, second %i reads %s", (half, second, text) => {
  expect(clockText(half, second)).toBe(text);
});
