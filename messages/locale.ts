// Apart from the messages themselves, so that a browser can import it without loading both languages.
export const LOCALES = ["en", "es"] as const;
export type Locale = (typeof LOCALES)[number];

export const LOCALE_COOKIE = "banda-locale";
