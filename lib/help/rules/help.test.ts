import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { TILL_HOURS } from "@/lib/ground/rules/balance";
import { DAY, HOUR, SECOND } from "@/lib/platform/rules/time";
import enGround from "@/messages/en/ground.json";
import enSupporters from "@/messages/en/supporters.json";
import esGround from "@/messages/es/ground.json";
import esSupporters from "@/messages/es/supporters.json";
import { allFigures } from "./figures/all";
import { euros, percent, rise, spell, time } from "./figures/figure";
import { placeholdersIn, writeManual } from "./manual";
import { search } from "./search";
import en from "./texts/en.json";
import es from "./texts/es.json";
import { TOPIC_IDS, topicOfPage, TOPICS } from "./topics";

const figures = allFigures({ weekUnlockHours: 12 });
const HELP = { en, es };
const manualIn = (locale: "en" | "es", quoted = figures) => writeManual(HELP[locale].topics, quoted, locale);
const find = (locale: "en" | "es", query: string) =>
  search(manualIn(locale), query, HELP[locale].page.smallWords).map(
    ({ topic, section }) => `${topic.id}.${section.id}`,
  );

const NUMBER_WORDS = {
  en: "two three four five six seven eight nine ten twelve twenty thirty hundred dozen twice double doubles third quarter halved",
  es: "dos tres cuatro cinco seis siete ocho nueve diez doce veinte treinta cien docena doble triple mitad tercio cuarto",
};

describe.each(["en", "es"] as const)("the %s help", (locale) => {
  const texts = Object.values(HELP[locale].topics).flatMap(({ sections }) => Object.values(sections));

  test("writes no figure of its own, in digits or in words", () => {
    const written = new RegExp(`\\d+|(?<!\\p{L})(${NUMBER_WORDS[locale].replaceAll(" ", "|")})(?!\\p{L})`, "giu");
    const found = texts.flatMap(({ title, text }) => `${title} ${text.replace(/\{\w+\}/g, "")}`.match(written) ?? []);
    expect(found).toEqual([]);
  });

  test("quotes exactly the figures that it is given", () => {
    const quoted = new Set(texts.flatMap(({ text }) => placeholdersIn(text)));
    expect([...quoted].sort()).toEqual(Object.keys(figures).sort());
  });

  test("finds every building and kind of supporter by the name that the game's pages give it", () => {
    const [ground, supporters] = locale === "en" ? [enGround, enSupporters] : [esGround, esSupporters];
    const names = [...Object.values(ground.buildings), ...Object.values(supporters.kinds)];
    const text = texts.map((section) => section.text.toLowerCase()).join(" ");
    expect(names.filter((name) => !text.includes(name.toLowerCase()) || find(locale, name).length === 0)).toEqual([]);
  });
});

test("both languages have the same texts, and each quotes the same figures", () => {
  const outline = (help: object) =>
    JSON.stringify(help, (_, value) => (typeof value === "string" ? placeholdersIn(value).sort().join() : value), 1);
  expect(outline(es)).toBe(outline(en));
});

describe("figures", () => {
  test("are all imported from the rules: no list of them holds a number", () => {
    const folder = path.join(import.meta.dirname, "figures");
    const lists = readdirSync(folder).filter((file) => file !== "figure.ts");
    expect(lists.length).toBeGreaterThan(1);
    for (const file of lists) expect(readFileSync(path.join(folder, file), "utf8"), file).not.toMatch(/\d/);
  });

  test("reach the text, and change it when they change", () => {
    const takings = (quoted = figures) =>
      manualIn("en", quoted).find(({ id }) => id === "ground")?.sections[0]?.paragraphs[0];
    expect(takings()).toContain(`up to ${TILL_HOURS} hours`);
    expect(takings({ ...figures, tillTime: time(3 * DAY) })).toContain("up to 3 days");
  });

  test("that a world has switched off take their section with them", () => {
    const sections = (weekUnlockHours: number) =>
      manualIn("en", allFigures({ weekUnlockHours })).flatMap((topic) => topic.sections.map(({ id }) => id));
    expect(sections(12).filter((id) => !sections(0).includes(id))).toEqual(["pace"]);
  });

  test.each([
    [time(90 * SECOND), "90 seconds", "90 segundos"],
    [time(HOUR), "1 hour", "1 hora"],
    [time(DAY), "24 hours", "24 horas"],
    [time(72 * HOUR), "3 days", "3 días"],
    [percent(15), "15%", "15 %"],
    [rise(1.3), "30%", "30 %"],
    [euros(150), "€150", "150 €"],
    [2.4, "2.4", "2,4"],
    [[5, 8], "5 and 8", "5 y 8"],
  ])("are spelt as each language would: %j", (figure, english, spanish) => {
    const spelt = ["en", "es"].map((locale) => figure && spell(figure, locale).replace(/\s/g, " "));
    expect(spelt).toEqual([english, spanish]);
  });
});

describe("search", () => {
  test.each([
    ["en", "shield", "protection.shield"],
    ["en", "How do I get GOLD?", "money.gold"],
    ["en", "holiday", "protection.holidays"],
    ["en", "ghost boards", "match.ghostBoard"],
    ["en", "lorry", "satellites.road"],
    ["en", "lost password", "fairPlay.account"],
    ["es", "DESTITUCION", "season.board"],
    ["es", "¿Cómo consigo oro?", "money.gold"],
    ["es", "pizarra fantasma", "match.ghostBoard"],
    ["es", "contraseña".normalize("NFD"), "fairPlay.account"],
  ] as const)("in %s, “%s” leads to %s", (locale, query, first) => {
    expect(find(locale, query)[0]).toBe(first);
  });

  test("gives the same answers with or without accents and capitals, and marks the word as it is written", () => {
    expect(find("en", "CAFE")).toEqual(find("en", "café"));
    const [answer] = search(manualIn("es"), "cafeteria", "");
    expect(answer?.excerpt.filter(({ isMarked }) => isMarked).map(({ text }) => text)).toEqual(["cafetería"]);
  });

  test.each(["", "   ", "the", "zzzzqq", "(.*", "\0", "<script>", "⚽"])("finds nothing for %j", (query) => {
    expect(find("en", query)).toEqual([]);
  });
});

describe("topics", () => {
  const app = path.join(import.meta.dirname, "../../../app");
  const pages = readdirSync(app, { recursive: true, encoding: "utf8" })
    .filter((file) => path.basename(file) === "page.tsx")
    .map((file) => `/${path.dirname(file).replaceAll(path.sep, "/")}`);

  test("cover every page of the game, and each links to a page that exists", () => {
    const ofTheGame = pages.filter((page) => page.startsWith("/(game)")).map((page) => page.replace("/(game)", ""));
    expect(ofTheGame).toContain("/ground");
    expect(ofTheGame.filter((page) => !topicOfPage(page))).toEqual([]);
    const links = TOPIC_IDS.flatMap((id) => TOPICS[id].pages.slice(0, 1));
    expect(links.filter((link) => !ofTheGame.includes(link) && !pages.includes(link))).toEqual([]);
  });

  test.each([
    ["/ground?at=1", "ground"],
    ["/ground/album/recycle", "cards"],
    ["/world/grounds/holiday", "protection"],
    ["/match/abc", "match"],
    ["/clubhouse", undefined],
  ])("open at the nearest: %s is %s", (page, topic) => {
    expect(topicOfPage(page)).toBe(topic);
  });
});
