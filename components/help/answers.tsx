import type { ReactNode } from "react";
import { EmptyState } from "@/components/ui/empty-state";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { fill } from "@/lib/help/rules/manual";
import { search, type Answer } from "@/lib/help/rules/search";
import { helpAddress, type Help } from "./help";

function Excerpt({ excerpt }: Pick<Answer, "excerpt">): ReactNode {
  return excerpt.map(({ text, isMarked }, place) =>
    isMarked ? (
      <mark key={place} className="rounded-xs bg-sun px-0.5 font-bold text-night">
        {text}
      </mark>
    ) : (
      text
    ),
  );
}

export function Answers({ help, query }: { help: Help; query: string }): ReactNode {
  const { page } = help.words;
  const answers = search(help.manual, query, page.smallWords);
  if (answers.length === 0) {
    return (
      <Panel className="wrap-anywhere">
        <EmptyState icon="search" title={fill(page.nothing, { query })}>
          {page.nothingText}
        </EmptyState>
      </Panel>
    );
  }
  return (
    <Panel flush icon="search" title={fill(page.results, { query })} className="wrap-anywhere">
      <ol className="divide-y">
        {answers.map(({ topic, section, excerpt }) => (
          <li key={`${topic.id}.${section.id}`} className="p-3 sm:p-4">
            <p className="eyebrow text-clay">{topic.title}</p>
            <h3 className="text-2xl">
              <Link href={`${helpAddress(help, topic.id)}#${section.id}`} className="link">
                {section.title}
              </Link>
            </h3>
            <p className="mt-1 max-w-3xl">
              <Excerpt excerpt={excerpt} />
            </p>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
