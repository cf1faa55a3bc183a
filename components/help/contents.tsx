import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CastPortrait } from "@/components/scenes/cast-portrait";
import { CastSticker } from "@/components/scenes/cast-sticker";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { GROUPS } from "@/lib/help/rules/topics";
import { Answers } from "./answers";
import { HelpFrame } from "./frame";
import type { Help } from "./help";
import { GUIDES } from "./looks";
import { SearchForm } from "./search-form";
import { TopicList } from "./topic-list";

/** The help's front page: the search, its answers if there is a query, and every topic. */
export function Contents({ help, query }: { help: Help; query: string }): ReactNode {
  const t = useTranslations("ui");
  const { page, groups } = help.words;
  return (
    <HelpFrame help={help}>
      <PageHeader art={<CastSticker id="delegate" />} eyebrow={page.eyebrow} title={t("help")} lead={page.lead} />
      <SearchForm help={help} query={query} />
      <div aria-live="polite" className="mt-5 empty:mt-0">
        {query && <Answers help={help} query={query} />}
      </div>
      <div className="mt-5 gap-5 md:columns-2 lg:columns-3">
        {GROUPS.map((group) => (
          <Panel key={group} flush className="mb-5 break-inside-avoid overflow-hidden">
            <h2 className="mown flex items-center gap-3 border-b-2 border-edge px-3 pt-1 text-3xl">
              <CastPortrait id={GUIDES[group]} scale={2} />
              {groups[group]}
            </h2>
            <TopicList help={help} group={group} />
          </Panel>
        ))}
      </div>
    </HelpFrame>
  );
}
