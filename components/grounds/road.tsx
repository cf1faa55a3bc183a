"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { GroundSelect } from "./ground-select";
import { HaulForm } from "./haul-form";
import { Journeys } from "./journeys";
import type { Overview } from "./views";

function Depot({ view, toId }: { view: Overview; toId: string | undefined }): ReactNode {
  const [t, { grounds }] = [useTranslations("satellite.road"), view];
  const [ends, setEnds] = useState<{ fromId?: string; toId?: string }>({ toId });
  const from = grounds.find(({ id }) => id === ends.fromId) ?? grounds.find(({ id }) => id !== ends.toId);
  const others = grounds.filter((ground) => ground !== from);
  const to = others.find(({ id }) => id === ends.toId) ?? others[0];
  if (!from || !to) {
    const link = <ButtonLink href="/world/grounds/found">{t("found")}</ButtonLink>;
    return (
      <EmptyState icon="trade" title={t("alone")} action={link}>
        {t("aloneText")}
      </EmptyState>
    );
  }
  return (
    <>
      <div className="mb-4 grid gap-x-6 gap-y-3 sm:grid-cols-2">
        <GroundSelect
          label={t("from")}
          grounds={grounds}
          value={from.id}
          onChange={(id) => setEnds({ fromId: id, toId: to.id })}
        />
        <GroundSelect
          label={t("to")}
          grounds={others}
          value={to.id}
          onChange={(id) => setEnds({ fromId: from.id, toId: id })}
        />
      </div>
      <HaulForm {...{ view, from, to }} />
    </>
  );
}

export function Road({ toId }: { toId: string | undefined }): ReactNode {
  const t = useTranslations("satellite.road");
  return (
    <Loaded query={useGameQuery("ground.overview")}>
      {(view) => (
        <>
          <PageHeader title={t("title")} lead={t("lead")} />
          <Panel title={t("load")} icon="trade" className="mb-5">
            <Depot view={view} toId={toId} />
          </Panel>
          <Journeys view={view} />
        </>
      )}
    </Loaded>
  );
}
