export const THEMES = ["system", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export const THEME_COOKIE = "banda-theme";

export function parseTheme(stored: string | undefined): Theme {
  return THEMES.find((theme) => theme === stored) ?? "system";
}
