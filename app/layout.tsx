import "@fontsource-variable/nunito-sans/wght.css";
import "./globals.css";
import type { Metadata, Viewport } from "next";
import { cookies } from "next/headers";
import { NextIntlClientProvider } from "next-intl";
import { getLocale, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { AwakeMark } from "@/components/shell/awake-mark";
import { WordsProvider } from "@/components/shell/words-provider";
import { parseTheme, THEME_COOKIE } from "@/components/ui/theme";
import { Toaster } from "@/components/ui/toast";
import { runtime } from "./_server/runtime";

export const viewport: Viewport = { themeColor: "#1d4d37", viewportFit: "cover" };

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations("ui");
  return { title: { default: "Banda", template: "%s · Banda" }, description: t("description") };
}

/** With hot reload there is no built file, so the messages travel in the page. */
async function Words({ children }: { children: ReactNode }): Promise<ReactNode> {
  const [locale, folder] = [await getLocale(), globalThis.bandaWords?.folder];
  if (!folder) return <NextIntlClientProvider>{children}</NextIntlClientProvider>;
  return (
    <WordsProvider locale={locale} url={`${folder}/${locale}.json`}>
      {children}
    </WordsProvider>
  );
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const theme = parseTheme((await cookies()).get(THEME_COOKIE)?.value);
  return (
    <html lang={await getLocale()} data-theme={theme}>
      <body data-sent-at={runtime().clock.now()}>
        <Words>
          {children}
          <Toaster />
          <AwakeMark />
        </Words>
      </body>
    </html>
  );
}
