import { useFormatter } from "next-intl";
import type { ReactNode } from "react";
import { CastSticker } from "@/components/scenes/cast-sticker";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { fill, type Topic } from "@/lib/help/rules/manual";
import { TOPICS } from "@/lib/help/rules/topics";
import { HelpFrame } from "./frame";
import { helpAddress, type Help } from "./help";
import { GUIDES } from "./looks";
import { SearchForm } from "./search-form";
import { TABLES } from "./tables/by-section";
import { TopicList } from "./topic-list";

function Sections({ help, topic }: { help: Help; topic: Topic }): ReactNode {
  return topic.sections.map(({ id, title, paragraphs }) => {
    const Table = TABLES[`${topic.id}.${id}`];
    return (
      <section key={id} id={id} className="-scroll-mt-28 border-b-2 border-dotted last:border-0 target:bg-ochre-soft">
        <div className="p-3 sm:px-6 sm:py-4">
          <h2 className="text-2xl text-clay">{title}</h2>
          {paragraphs.map((paragraph) => (
            <p key={paragraph} className="mt-1.5 max-w-prose leading-relaxed">
              {paragraph}
            </p>
          ))}
        </div>
        {Table && <Table words={help.words.tables} />}
      </section>
    );
  });
}

export function Article({ help, topic }: { help: Help; topic: Topic }): ReactNode {
  const [{ page, groups }, format] = [help.words, useFormatter()];
  const { group, pages } = TOPICS[topic.id];
  const trail = (
    <>
      <Link href={helpAddress(help)} className="inline-block py-1 underline underline-offset-2">
        {page.all}
      </Link>{" "}
      · {groups[group]}
    </>
  );
  return (
    <HelpFrame help={help}>
      <PageHeader art={<CastSticker id={GUIDES[group]} />} eyebrow={trail} title={topic.title} lead={topic.lead} />
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_22rem] lg:grid-rows-[auto_1fr]">
        <div className="lg:col-start-2">
          <SearchForm help={help} />
        </div>
        <Panel flush className="overflow-hidden lg:col-start-1 lg:row-span-2 lg:row-start-1">
          <Sections help={help} topic={topic} />
        </Panel>
        <div className="flex flex-col gap-5">
          {help.worldSpeed !== 1 && (
            <Notice icon="clock">{fill(page.speed, { speed: format.number(help.worldSpeed) })}</Notice>
          )}
          {pages[0] && (
            <ButtonLink href={pages[0]} variant="secondary" icon="next">
              {page.open}
            </ButtonLink>
          )}
          <Panel flush title={page.related} icon="book">
            <TopicList help={help} group={group} except={topic.id} />
          </Panel>
        </div>
      </div>
    </HelpFrame>
  );
}
