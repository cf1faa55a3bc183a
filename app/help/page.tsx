import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { titled, type SearchProps } from "@/app/_server/page-props";
import { returnPath } from "@/components/account/return-path";
import { Contents } from "@/components/help/contents";
import { helpAddress } from "@/components/help/help";
import { LONGEST_QUERY } from "@/lib/help/rules/search";
import { topicOfPage } from "@/lib/help/rules/topics";
import { openHelp } from "./manual";

export const generateMetadata = titled("ui.help");

/** `about` is a page of the game, and leads to its topic. `q` is a search. */
export default async function HelpPage(props: SearchProps): Promise<ReactNode> {
  const { about, q } = await props.searchParams;
  const from = returnPath(about);
  if (from) redirect(helpAddress({ from }, topicOfPage(from)));
  const query = typeof q === "string" ? Array.from(q.trim()).slice(0, LONGEST_QUERY).join("") : "";
  return <Contents help={await openHelp(props)} query={query} />;
}
