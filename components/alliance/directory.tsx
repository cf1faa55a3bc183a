"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Badge, ComputerBadge } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/empty-state";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { LinkProgress } from "@/components/ui/link-progress";
import { Loaded } from "@/components/ui/loaded";
import { PageTurns } from "@/components/ui/pager";
import { Panel } from "@/components/ui/panel";
import { Segmented } from "@/components/ui/segmented";
import { useSettled } from "@/components/ui/use-settled";
import { MAX_MEMBERS } from "@/lib/alliances/rules/balance";
import type { View } from "@/lib/game/types";
import { StanceMark } from "./diplomacy/stance";
import { Pennant } from "./pennant";

type Listing = View<"alliance.directory">["alliances"][number];

const FILTERS = ["all", "recruiting"] as const;

function Entry({ id, name, tag, description, recruiting, memberCount, jarl, stance }: Listing): ReactNode {
  const t = useTranslations("alliance");
  const door = memberCount >= MAX_MEMBERS ? "full" : recruiting ? "recruiting" : "closed";
  return (
    <li className="border-t-2 border-dotted">
      <Link href={`/alliance/${id}`} className="flex gap-4 p-3 -outline-offset-3 hover:bg-ochre-soft sm:px-4">
        <Pennant tag={tag} kit={jarl.kit} scale={2} />
        <div className="min-w-0 wrap-anywhere">
          <h3 className="text-xl">
            <bdi>{name}</bdi> <bdi className="font-sans text-base font-extrabold text-clay">[{tag}]</bdi>
          </h3>
          <p className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
            {stance && <StanceMark stance={stance} />}
            <Badge tone={door === "recruiting" ? "pine" : "neutral"}>{t(`directory.${door}`)}</Badge>
            <span>
              {t("memberCount", { count: memberCount, max: MAX_MEMBERS })} · {t("directory.ledBy", { club: jarl.name })}
            </span>
            {jarl.isComputer && <ComputerBadge />}
          </p>
          <p className="mt-1 line-clamp-2">{description}</p>
        </div>
        <LinkProgress />
      </Link>
    </li>
  );
}

export function Directory(): ReactNode {
  const t = useTranslations("alliance.directory");
  const [typed, setTyped] = useState("");
  const [page, setPage] = useState(1);
  const [shown, setShown] = useState<(typeof FILTERS)[number]>("all");
  const recruiting = shown === "recruiting" || undefined;
  const search = useSettled(typed.trim());
  const input = { search: search || undefined, recruiting, page: page > 1 ? page : undefined };
  const directory = useGameQuery("alliance.directory", input, { keepPrevious: true });
  const empty = search ? "noMatch" : recruiting ? "noneOpen" : "none";

  function type(text: string): void {
    setTyped(text);
    setPage(1);
  }

  return (
    <Panel title={t("title")} icon="search" flush>
      <Form onSubmit={() => directory.refetch()} className="flex flex-wrap items-end gap-3 p-3 sm:p-4">
        <TextField
          className="grow basis-56"
          type="search"
          label={t("search")}
          value={typed}
          onChange={(event) => type(event.target.value)}
        />
        <Segmented
          label={t("show")}
          hideLabel
          value={shown}
          options={FILTERS.map((value) => ({ value, label: t(value) }))}
          onChange={(value) => {
            setShown(value);
            setPage(1);
          }}
        />
      </Form>
      <Loaded query={directory}>
        {({ alliances, hasMore }) => (
          <>
            <div aria-live="polite">
              {alliances.length === 0 && (
                <EmptyState icon="flag" title={t(`${empty}.title`)}>
                  {t(`${empty}.text`)}
                </EmptyState>
              )}
            </div>
            <ul>
              {alliances.map((alliance) => (
                <Entry key={alliance.id} {...alliance} />
              ))}
            </ul>
            <PageTurns
              back={page > 1 && { label: t("previous"), onClick: () => setPage(page - 1) }}
              on={hasMore && { label: t("next"), onClick: () => setPage(page + 1) }}
            />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
