"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { IncomingRow, OwnRow } from "./march-rows";
import type { IncomingMarch, OwnMarch } from "./views";

const isAttack = ({ mission }: IncomingMarch): boolean => mission === "attack";

/** Attacks come first: the top bar sends people here to see them. */
function Incoming({ marches }: { marches: readonly IncomingMarch[] }): ReactNode {
  const t = useTranslations("march.list");
  if (marches.length === 0) return null;
  const prepare = marches.some(isAttack) && (
    <ButtonLink variant="secondary" size="sm" icon="shield" href="/world/supporters">
      {t("prepare")}
    </ButtonLink>
  );
  return (
    <Panel title={t("incoming")} icon="warning" action={prepare} flush>
      <ul className="divide-y">
        {marches
          .toSorted((one, other) => Number(isAttack(other)) - Number(isAttack(one)))
          .map((march) => (
            <IncomingRow key={march.id} march={march} />
          ))}
      </ul>
    </Panel>
  );
}

function Own({ marches }: { marches: readonly OwnMarch[] }): ReactNode {
  const t = useTranslations("march.list");
  return (
    <Panel title={t("own")} icon="flag" flush>
      {marches.length === 0 ? (
        <EmptyState
          icon="flag"
          title={t("empty.title")}
          action={<ButtonLink href="/world">{t("empty.action")}</ButtonLink>}
        >
          {t("empty.text")}
        </EmptyState>
      ) : (
        <ul className="divide-y">
          {marches.map((march) => (
            <OwnRow key={march.id} march={march} />
          ))}
        </ul>
      )}
    </Panel>
  );
}

export function Movements(): ReactNode {
  const t = useTranslations("march");
  return (
    <>
      <PageHeader eyebrow={t("list.eyebrow")} title={t("list.title")} />
      <Loaded query={useGameQuery("march.list")}>
        {({ own, incoming }) => (
          <div className="flex flex-col gap-4">
            <Incoming marches={incoming} />
            <Own marches={own} />
          </div>
        )}
      </Loaded>
    </>
  );
}
