import { getLocale } from "next-intl/server";
import type { SearchProps } from "@/app/_server/page-props";
import { runtime } from "@/app/_server/runtime";
import { returnPath } from "@/components/account/return-path";
import type { Help } from "@/components/help/help";
import { allFigures } from "@/lib/help/rules/figures/all";
import { writeManual } from "@/lib/help/rules/manual";
import en from "@/lib/help/rules/texts/en.json";
import es from "@/lib/help/rules/texts/es.json";
import type { Locale } from "@/messages";

/** The figures can't change while the game runs, so each language is written once. */
const written: Partial<Record<Locale, Help["manual"]>> = {};

/** The help in the reader's language. Its texts are not messages, which the build compiles and browsers fetch. */
export async function openHelp({ searchParams }: SearchProps): Promise<Help> {
  const [locale, { config }] = [await getLocale(), runtime()];
  const { topics, ...words } = { en, es }[locale];
  const manual = (written[locale] ??= writeManual(topics, allFigures(config), locale));
  return { words, manual, worldSpeed: config.worldSpeed, from: returnPath((await searchParams).from) };
}
