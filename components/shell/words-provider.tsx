"use client";

import { NextIntlClientProvider } from "next-intl";
import { use, type ReactNode } from "react";
import { preload } from "react-dom";
import type { Locale, Messages } from "@/messages";

const RETRIES = 4;
const RETRY_AFTER_MS = 1500;
const fetched = new Map<string, Promise<Messages>>();

async function fetchWords(url: string, retries: number): Promise<Messages> {
  try {
    return (await (await fetch(url)).json()) as Messages;
  } catch (error) {
    if (retries === 0) throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS));
    return fetchWords(url, retries - 1);
  }
}

function wordsAt(url: string): Promise<Messages> {
  const words = fetched.get(url) ?? fetchWords(url, RETRIES);
  fetched.set(url, words);
  return words;
}

/** Gives pages their messages from a file that the browser keeps. The server has them in memory. */
export function WordsProvider({
  locale,
  url,
  children,
}: {
  locale: Locale;
  url: string;
  children: ReactNode;
}): ReactNode {
  preload(url, { as: "fetch", crossOrigin: "anonymous" });
  const messages = globalThis.bandaWords?.messages[locale] ?? use(wordsAt(url));
  return (
    <NextIntlClientProvider locale={locale} messages={messages} timeZone="UTC">
      {children}
    </NextIntlClientProvider>
  );
}
