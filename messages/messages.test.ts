import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse, TYPE, type MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { describe, expect, test } from "vitest";
import { wordsOf } from "@/tools/build/built-files.mjs";
import { MESSAGES } from "./index";

type Tree = string | { [key: string]: Tree };

/** The arguments and tags a message needs. */
function placeholders(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    if (element.type === TYPE.tag) return [`<${element.value}>`, ...placeholders(element.children)];
    const branches = "options" in element ? Object.values(element.options) : [];
    return [element.value, ...branches.flatMap((branch) => placeholders(branch.value))];
  });
}

function shapes(tree: Tree, key = ""): [string, string][] {
  if (typeof tree !== "string") return Object.entries(tree).flatMap(([name, child]) => shapes(child, `${key}.${name}`));
  return tree.trim() ? [[key.slice(1), [...new Set(placeholders(parse(tree)))].sort().join(", ")]] : [];
}

function differences(english: Tree, spanish: Tree) {
  const [en, es] = [new Map(shapes(english)), new Map(shapes(spanish))];
  return [...new Set([...en.keys(), ...es.keys()])].flatMap((key) => {
    if (!en.has(key) || !es.has(key)) return `${key} is missing in ${en.has(key) ? "Spanish" : "English"}`;
    return en.get(key) === es.get(key) ? [] : `${key} takes (${en.get(key)}) in English, (${es.get(key)}) in Spanish`;
  });
}

const filesOf = (locale: string) =>
  readdirSync(path.join(import.meta.dirname, locale)).filter((f) => f.endsWith(".json"));
const read = (locale: string, file: string) =>
  JSON.parse(readFileSync(path.join(import.meta.dirname, locale, file), "utf8"));

test.each([...new Set([...filesOf("en"), ...filesOf("es")])])("%s says the same things in both languages", (file) => {
  expect(differences(read("en", file), read("es", file))).toEqual([]);
});

test.each(["en", "es"])("the server and a browser have the same %s messages", (locale) => {
  expect(MESSAGES[locale]).toEqual(wordsOf(locale));
});

describe("the comparison", () => {
  test("finds a message that either language lacks or leaves blank", () => {
    expect(differences({ a: { b: "Goal" }, c: "Post" }, { c: "", d: "Gol" })).toEqual([
      "a.b is missing in Spanish",
      "c is missing in Spanish",
      "d is missing in English",
    ]);
  });

  test("finds a placeholder or tag that differs, even inside a plural", () => {
    const english = { a: "{n, plural, other {# by <b>{name}</b>}}" };
    expect(differences(english, { a: "{n, plural, other {# de {nombre}}}" })).toEqual([
      "a takes (<b>, n, name) in English, (n, nombre) in Spanish",
    ]);
  });
});
