import { expect, test } from "vitest";
import { HOUR } from "@/lib/platform/rules/time";
import { breakAt } from "./diplomacy";
import { footingAt } from "./footing";

const tie = (kind, endsAt = null) => ({ kind, startsAt: 0, endsAt, noticeAt: null });

test.each([
  ["ally", "neutral", 24],
  ["ally", "enemy", 48],
  ["pact", "neutral", 12],
  ["pact", "enemy", 12],
  ["neutral", "enemy", 0],
])("%s to %s takes %i hours", (from, to, hours) => {
  expect(breakAt(from === "neutral" ? [] : [tie(from)], to, HOUR)).toBe((1 + hours) * HOUR);
});

test.each([
  ["mates", "mates", [], false, true, 0],
  ["ally", "none", [tie("ally")], false, true, 0],
  ["pact", "none", [tie("pact")], false, false, 0],
  ["neutral", "none", [], true, false, 0],
  ["enemy", "none", [tie("enemy")], true, false, 0.1],
])("the rule for %s", (rule, kinship, ties, attack, reinforce, bonus) => {
  expect(footingAt({ kinship, ties, truceEndsAt: null }, 1)).toEqual({
    attack: { allowed: attack, rule, until: null },
    reinforce: { allowed: reinforce, rule, until: null },
    bonus,
  });
});

test.each([
  [tie("enemy", 99), "truce", 10],
  [tie("pact", 5), "truce", 10],
  [tie("pact", 20), "pact", 20],
  [tie("ally"), "ally", null],
])(
  "of a tie and the peace after leaving, the one that blocks an attack for longer is named (case %#)",
  (held, rule, until) => {
    expect(footingAt({ kinship: "none", ties: [held], truceEndsAt: 10 }, 1)).toMatchObject({
      attack: { allowed: false, rule, until },
      bonus: 0,
    });
  },
);
