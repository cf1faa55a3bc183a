import type { Metadata } from "next";
import type { MessageKeys, NestedKeyOf } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { Messages } from "@/messages";

export interface SearchProps {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

/** A page's `generateMetadata`: its title, in the reader's language. */
export function titled(key: MessageKeys<Messages, NestedKeyOf<Messages>>): () => Promise<Metadata> {
  return async () => ({ title: (await getTranslations())(key) });
}
