import { en } from "./en";
import { es } from "./es";
import { LOCALES, type Locale } from "./locale";

export { LOCALE_COOKIE, type Locale } from "./locale";

export type Messages = typeof en;

export const MESSAGES: Record<Locale, Messages> = { en, es };

/** The language a person chose, else the first of ours that their browser asks for. Catalan falls to Spanish. */
export function chooseLocale(chosen: string | undefined, acceptLanguage: string | null | undefined): Locale {
  const asked = (acceptLanguage ?? "").split(",").map((range) => range.trim().slice(0, 2).toLowerCase());
  const wanted = [chosen, ...asked.map((language) => (language === "ca" ? "es" : language))];
  return wanted.find((language): language is Locale => LOCALES.some((locale) => locale === language)) ?? "en";
}

declare global {
  /** Set on the server of a production build, whose `folder` holds a file of messages for each language. */
  var bandaWords: { readonly folder: string; readonly messages: typeof MESSAGES } | undefined;
}
