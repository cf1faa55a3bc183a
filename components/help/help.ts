import type { Topic } from "@/lib/help/rules/manual";
import type { TopicId } from "@/lib/help/rules/topics";
import type texts from "@/lib/help/rules/texts/en.json";

/** What every part of the help is drawn from. All of them are drawn on the server. */
export interface Help {
  readonly words: Omit<typeof texts, "topics">;
  readonly manual: readonly Topic[];
  readonly worldSpeed: number;
  /** The page that the reader came from, which every link within the help remembers. */
  readonly from: string | undefined;
}

export function helpAddress({ from }: Pick<Help, "from">, topic?: TopicId): string {
  return `/help${topic ? `/${topic}` : ""}${from ? `?${new URLSearchParams({ from })}` : ""}`;
}
