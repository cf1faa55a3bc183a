"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Columns } from "@/components/alliance/columns";
import { useMembership } from "@/components/alliance/membership";
import { useGameQuery } from "@/components/data/use-game-query";
import { useRefetchAt } from "@/components/data/use-refetch-at";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import { may } from "@/lib/alliances/rules/permissions";
import { PlanCard } from "./plan-card";

const STEPS = ["named", "confirm", "sleep", "crowd"] as const;

export function PlanList({ empty }: { empty?: ReactNode }): ReactNode {
  const t = useTranslations("plan");
  const query = useGameQuery("alliance.plans");
  useRefetchAt(query.refetch, [query.data?.plans.find(({ isOpen }) => isOpen)?.arrivesAt]);
  return (
    <Loaded query={query}>
      {({ plans }) =>
        plans.length === 0 ? (
          empty
        ) : (
          <div className="flex flex-col gap-6">
            <h2 className="sr-only">{t("title")}</h2>
            {plans.map((plan) => (
              <PlanCard key={plan.id} plan={plan} />
            ))}
          </div>
        )
      }
    </Loaded>
  );
}

export function PlansRoom(): ReactNode {
  const t = useTranslations("plan");
  const mayPlan = may(useMembership().alliance.role, "planAttacks");
  const guide = (
    <Panel title={t("guide.title")} icon="whistle">
      <ol className="flex flex-col gap-3 text-sm">
        {STEPS.map((step, index) => (
          <li key={step} className="flex items-start gap-3">
            <span
              aria-hidden
              className="sticker mown grid size-8 shrink-0 -rotate-3 place-items-center font-display text-xl"
            >
              {index + 1}
            </span>
            {t(`guide.${step}`)}
          </li>
        ))}
      </ol>
      {mayPlan && (
        <ButtonLink href="/alliance/office/plans" icon="plus" className="mt-4">
          {t("desk.title")}
        </ButtonLink>
      )}
    </Panel>
  );
  const empty = (
    <Panel>
      <EmptyState icon="clash" title={t("empty.title")}>
        {t(mayPlan ? "empty.officer" : "empty.member")}
      </EmptyState>
    </Panel>
  );
  return (
    <Columns margin={guide}>
      <PlanList empty={empty} />
    </Columns>
  );
}
