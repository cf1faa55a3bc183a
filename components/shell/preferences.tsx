"use client";

import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { useOptimistic, useSyncExternalStore, useTransition, type ReactNode } from "react";
import { usePreference } from "@/components/match/preferences";
import { Segmented } from "@/components/ui/segmented";
import { parseTheme, THEME_COOKIE, THEMES, type Theme } from "@/components/ui/theme";
import { LOCALE_COOKIE, LOCALES, type Locale } from "@/messages/locale";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** Each language goes by its own name, so that it can be found from the other. */
const LANGUAGE_NAMES: Record<Locale, string> = { en: "English", es: "Español" };

function remember(cookie: string, value: string): void {
  document.cookie = `${cookie}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

export function LanguageSwitch({ hideLabel }: { hideLabel?: boolean }): ReactNode {
  const t = useTranslations("ui.preferences");
  const router = useRouter();
  const [locale, showLocale] = useOptimistic(useLocale());
  const [, startTransition] = useTransition();

  function choose(chosen: Locale): void {
    remember(LOCALE_COOKIE, chosen);
    startTransition(() => {
      showLocale(chosen);
      router.refresh();
    });
  }

  const options = LOCALES.map((value) => ({ value, label: <span lang={value}>{LANGUAGE_NAMES[value]}</span> }));
  return <Segmented label={t("language")} hideLabel={hideLabel} value={locale} options={options} onChange={choose} />;
}

function watchTheme(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  return () => observer.disconnect();
}

function chooseTheme(theme: Theme): void {
  remember(THEME_COOKIE, theme);
  document.documentElement.dataset.theme = theme;
}

export function ThemeSwitch({ hideLabel }: { hideLabel?: boolean }): ReactNode {
  const t = useTranslations("ui.preferences");
  const theme = useSyncExternalStore<Theme>(
    watchTheme,
    () => parseTheme(document.documentElement.dataset.theme),
    () => "system",
  );
  const options = THEMES.map((value) => ({ value, label: t(value) }));
  return <Segmented label={t("theme")} hideLabel={hideLabel} value={theme} options={options} onChange={chooseTheme} />;
}

export function SoundSwitch(): ReactNode {
  const t = useTranslations("ui.preferences");
  const [isOn, turn] = usePreference("sound");
  const options = (["off", "on"] as const).map((value) => ({ value, label: t(value) }));
  return (
    <Segmented label={t("sound")} value={isOn ? "on" : "off"} options={options} onChange={(to) => turn(to === "on")} />
  );
}
