import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import type { SearchProps } from "@/app/_server/page-props";
import { Article } from "@/components/help/article";
import type { Topic } from "@/lib/help/rules/manual";
import { openHelp } from "../manual";

type Props = SearchProps & { params: Promise<{ topic: string }> };

/** A guessed address is taken as a search. */
async function topicAsked(props: Props): Promise<Topic> {
  const [{ manual }, { topic }] = [await openHelp(props), await props.params];
  return manual.find(({ id }) => id === topic) ?? redirect(`/help?${new URLSearchParams({ q: topic })}`);
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { title, lead } = await topicAsked(props);
  return { title, description: lead };
}

export default async function HelpTopicPage(props: Props): Promise<ReactNode> {
  return <Article help={await openHelp(props)} topic={await topicAsked(props)} />;
}
