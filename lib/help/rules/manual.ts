import { spell, type Figures } from "./figures/figure";
import { TOPIC_IDS, type TopicId } from "./topics";

interface Heading {
  readonly title: string;
  readonly lead: string;
  /** Other words that people search for it by. They are never shown. */
  readonly words: string;
}

type Texts = Readonly<
  Record<TopicId, Heading & { readonly sections: Record<string, { title: string; text: string }> }>
>;

export interface Section {
  readonly id: string;
  readonly title: string;
  readonly paragraphs: readonly string[];
}

export interface Topic extends Heading {
  readonly id: TopicId;
  readonly sections: readonly Section[];
}

const PLACEHOLDER = /\{(\w+)\}/g;

export function placeholdersIn(text: string): string[] {
  return Array.from(text.matchAll(PLACEHOLDER), ([, name = ""]) => name);
}

export function fill(text: string, values: Readonly<Record<string, string | number>>): string {
  return text.replace(PLACEHOLDER, (_, name: string) => {
    if (!(name in values)) throw new RangeError(`The help has no figure called ${name}`);
    return String(values[name]);
  });
}

/** One language's texts with the game's figures written into them. */
export function writeManual(texts: Texts, figures: Figures, locale: string): Topic[] {
  const spelt = Object.fromEntries(
    Object.entries(figures).flatMap(([name, figure]) => (figure === null ? [] : [[name, spell(figure, locale)]])),
  );
  return TOPIC_IDS.map((id) => ({
    ...texts[id],
    id,
    sections: Object.entries(texts[id].sections)
      .filter(([, { text }]) => placeholdersIn(text).every((name) => figures[name] !== null))
      .map(([key, { title, text }]) => ({ id: key, title, paragraphs: fill(text, spelt).split("\n") })),
  }));
}
