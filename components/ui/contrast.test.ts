import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

const css = readFileSync("app/globals.css", "utf8");

function luminance(token: string, theme: number) {
  const values = new RegExp(`--color-${token}: (.*);`).exec(css)?.[1]?.match(/#\w{6}/g) ?? [];
  const hex = values[theme] ?? values[0] ?? "";
  const linear = (at: number) => {
    const share = parseInt(hex.slice(at, at + 2), 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5);
}

function contrast(one: string, other: string, theme: number) {
  const both = [luminance(one, theme) + 0.05, luminance(other, theme) + 0.05];
  return Math.max(...both) / Math.min(...both);
}

const ACCENTS = ["clay", "pine", "sea", "ochre", "danger"];
const SURFACES = ["paper", "card", "sunken"];
const TINTS = ACCENTS.map((accent) => `${accent}-soft`);

const GROUNDS_OF_TEXT = {
  ink: [...SURFACES, ...TINTS],
  muted: [...SURFACES, ...TINTS],
  ...Object.fromEntries(ACCENTS.map((accent) => [accent, [...SURFACES, `${accent}-soft`]])),
  "on-accent": ACCENTS,
  cream: ["tile", "grass", "night"],
  sun: ["grass", "night"],
};

describe.each([
  ["light", 0],
  ["dark", 1],
])("in the %s theme", (_name, theme) => {
  test.each(Object.entries(GROUNDS_OF_TEXT))("%s text can be read on all its grounds", (text, grounds) => {
    for (const ground of grounds) expect(contrast(text, ground, theme), ground).toBeGreaterThanOrEqual(4.5);
  });

  test("a control's outline stands out from every surface", () => {
    for (const ground of SURFACES) expect(contrast("edge", ground, theme), ground).toBeGreaterThanOrEqual(3);
  });
});
