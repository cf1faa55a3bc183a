import { sumBy } from "@/lib/platform/rules/numbers";
import type { Section, Topic } from "./manual";

export const LONGEST_QUERY = 100;
const MOST_ANSWERS = 12;
/** What a word counts for, by where it stands. */
const WEIGHTS = { sectionTitle: 6, topicTitle: 3, text: 2, topicWords: 1 } as const;
/** A shorter word must be whole, or "an" would find half the manual. */
const SHORTEST_PREFIX = 3;

const WORD = /([\p{L}\p{M}\p{N}]+)/u;

const fold = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const wordsOf = (text: string): string[] =>
  fold(text)
    .split(WORD)
    .filter((piece) => WORD.test(piece));

/** Without its plural, in either language. */
const stemOf = (word: string): string => word.replace(/(?<=.{4})(ies|es|y)$|(?<=.{3})s$/, "");

function answersTo(term: string, word: string): boolean {
  return term.length < SHORTEST_PREFIX ? word === term : word.startsWith(term);
}

export interface Answer {
  readonly topic: Topic;
  readonly section: Section;
  /** Its most telling paragraph, in pieces, with the words that were asked for marked. */
  readonly excerpt: readonly { readonly text: string; readonly isMarked: boolean }[];
}

function termsFound(terms: readonly string[], text: string): string[] {
  const words = wordsOf(text);
  return terms.filter((term) => words.some((word) => answersTo(term, word)));
}

function rate(terms: readonly string[], topic: Topic, section: Section): { covered: number; score: number } {
  const places = [
    [section.title, WEIGHTS.sectionTitle],
    [topic.title, WEIGHTS.topicTitle],
    [section.paragraphs.join(" "), WEIGHTS.text],
    [topic.words, WEIGHTS.topicWords],
  ] as const;
  const found = places.flatMap(([text, weight]) => termsFound(terms, text).map((term) => ({ term, weight })));
  return {
    covered: new Set(found.map(({ term }) => term)).size,
    score: sumBy(found, ({ weight }) => weight),
  };
}

function excerptOf(terms: readonly string[], { paragraphs }: Section): Answer["excerpt"] {
  const [best = ""] = [...paragraphs].sort((a, b) => termsFound(terms, b).length - termsFound(terms, a).length);
  return best.split(WORD).map((text) => ({ text, isMarked: termsFound(terms, text).length > 0 }));
}

/** The sections that have most of the query's words, best first, whatever their case and accents. */
export function search(manual: readonly Topic[], query: string, smallWords: string): Answer[] {
  const [asked, small] = [wordsOf(query), wordsOf(smallWords)];
  const terms = [...new Set(asked.filter((word) => !small.includes(word)).map(stemOf))];
  const rated = manual.flatMap((topic) =>
    topic.sections.map((section) => ({ topic, section, ...rate(terms, topic, section) })),
  );
  const most = Math.max(1, ...rated.map(({ covered }) => covered));
  return rated
    .filter(({ covered }) => covered === most)
    .sort((one, other) => other.score - one.score)
    .slice(0, MOST_ANSWERS)
    .map(({ topic, section }) => ({ topic, section, excerpt: excerptOf(terms, section) }));
}
