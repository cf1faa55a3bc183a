"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Badge } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/empty-state";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { LinkProgress } from "@/components/ui/link-progress";
import { Loaded } from "@/components/ui/loaded";
import { Pager, usePages } from "@/components/ui/pager";
import { Panel } from "@/components/ui/panel";
import { Segmented } from "@/components/ui/segmented";
import { RelativeTime } from "@/components/ui/time";
import type { View } from "@/lib/game/types";
import { URGENCY } from "@/lib/moderation/rules/balance";
import { caseAddress, Face, Names, Score } from "./parts";

type Entry = View<"moderation.queue">["cases"][number];

const LISTS = ["open", "flags", "reports", "appeals", "closed"] as const;
const ICONS = { flag: "flag", message: "chat", name: "shirt", description: "book", appeal: "scales" } as const;
/** Claims lapse without any news. */
const LOOK_EVERY_MS = 60_000;

function Marks({ entry }: { entry: Entry }): ReactNode {
  const [t, outcomes] = [useTranslations("moderation"), useTranslations("fairPlay.outcomes")];
  const { closedAt, urgency, claim } = entry;
  return (
    <span className="mt-1 flex flex-wrap gap-1.5 empty:hidden">
      {closedAt === null && urgency >= URGENCY.pressing && (
        <Badge tone={urgency >= URGENCY.urgent ? "danger" : "ochre"} icon="warning">
          {t(urgency >= URGENCY.urgent ? "queue.urgent" : "queue.pressing")}
        </Badge>
      )}
      {entry.isOneAlliance && (
        <Badge tone="clay" icon="flag">
          {t("queue.oneAlliance")}
        </Badge>
      )}
      {entry.reasons.map((kind) => (
        <Badge key={kind}>{t(`reasons.${kind}.name`)}</Badge>
      ))}
      {entry.reports > 0 && <Badge icon="whistle">{t("queue.reported", { count: entry.reports })}</Badge>}
      {[...(entry.appealed ? [entry.appealed] : []), ...entry.outcomes].map((outcome) => (
        <Badge key={outcome} tone="pine">
          {outcomes(`${outcome}.done`)}
        </Badge>
      ))}
      {claim && (
        <Badge tone="sea" icon="person" className="max-w-full">
          <span className="truncate">{claim.isOwn ? t("queue.yours") : t("queue.theirs", { name: claim.name })}</span>
        </Badge>
      )}
    </span>
  );
}

function Row({ entry }: { entry: Entry }): ReactNode {
  const t = useTranslations("moderation");
  const { id, kind, score, people, size, excerpt } = entry;
  return (
    <li>
      <Link
        href={caseAddress(id)}
        className="flex items-center gap-3 p-3 -outline-offset-3 hover:bg-ochre-soft sm:gap-4 sm:px-4"
      >
        {score === null ? (
          <span className="sticker mown grid size-14 shrink-0 -rotate-3 place-items-center">
            <Icon name={ICONS[kind]} scale={3} />
          </span>
        ) : (
          <Score score={score} />
        )}
        <span className="min-w-0 grow">
          <span className="block text-sm text-muted">
            {t("case.eyebrow", { id, kind: t(`kinds.${kind}`) })} ·{" "}
            <RelativeTime at={entry.closedAt ?? entry.openedAt} />
          </span>
          <span className="block font-extrabold wrap-anywhere">
            <Names people={people} size={size} />
          </span>
          {excerpt && (
            <q dir="auto" className="block truncate text-sm">
              {excerpt}
            </q>
          )}
          <Marks entry={entry} />
        </span>
        <span className="flex gap-1 max-sm:hidden">
          {people.map((person) => (
            <Face key={person.accountId} person={person} scale={2} />
          ))}
        </span>
        <Icon name="next" className="text-muted" />
        <LinkProgress />
      </Link>
    </li>
  );
}

function List({ show }: { show: (typeof LISTS)[number] }): ReactNode {
  const [t, pages] = [useTranslations("moderation.queue"), usePages()];
  const query = useGameQuery(
    "moderation.queue",
    { show, skip: pages.before ?? 0 },
    { keepPrevious: true, everyMs: LOOK_EVERY_MS },
  );
  return (
    <Loaded query={query}>
      {({ cases, leftToOthers, next }) => (
        <>
          {cases.length === 0 ? (
            <EmptyState icon="whistle" title={t("empty")}>
              {t("emptyText")}
            </EmptyState>
          ) : (
            <ul aria-label={t("title")} className="divide-y-2 divide-dotted">
              {cases.map((entry) => (
                <Row key={entry.id} entry={entry} />
              ))}
            </ul>
          )}
          {leftToOthers > 0 && (
            <p className="border-t p-3 text-sm text-muted sm:px-4">{t("leftToOthers", { count: leftToOthers })}</p>
          )}
          <Pager pages={pages} older={next} />
        </>
      )}
    </Loaded>
  );
}

export function Queue(): ReactNode {
  const t = useTranslations("moderation.queue");
  const [show, setShow] = useState<(typeof LISTS)[number]>("open");
  const counts: Partial<Record<typeof show, number>> =
    useGameQuery("moderation.queue", { show: "open", skip: 0 }).data?.counts ?? {};
  const options = LISTS.map((value) => ({ value, label: `${t(`lists.${value}`)} ${counts[value] ?? ""}`.trim() }));
  return (
    <>
      <Segmented label={t("show")} hideLabel value={show} options={options} onChange={setShow} className="mb-4" />
      <Panel flush>
        <List key={show} show={show} />
      </Panel>
    </>
  );
}
