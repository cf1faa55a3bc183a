"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { SelectField } from "@/components/ui/field";
import { Loaded } from "@/components/ui/loaded";
import { PageHeader } from "@/components/ui/page-header";
import { Segmented } from "@/components/ui/segmented";
import type { QueryInput } from "@/lib/game/types";
import { MINUTE } from "@/lib/platform/rules/time";
import { PlaceLink } from "./place";
import { SendForm } from "./send-form";

export function Send({ first }: { first: QueryInput<"march.route"> }): ReactNode {
  const t = useTranslations("march.send");
  const [input, setInput] = useState(first);
  // Protection and shields run out with no news.
  const query = useGameQuery("march.route", input, { keepPrevious: true, everyMs: MINUTE });
  return (
    <Loaded query={query}>
      {(route) => (
        <>
          <PageHeader
            eyebrow={t("title")}
            title={t.rich(`heading.${route.mission}`, { place: () => <PlaceLink place={route.to} /> })}
            lead={route.mission === "attack" ? t(`lead.${route.to.kind}`) : t("lead.reinforce")}
          />
          <div className="mb-4 flex flex-wrap items-end gap-4">
            <Segmented
              label={t("mission")}
              value={input.mission}
              options={(["attack", "reinforce"] as const).map((value) => ({ value, label: t(`missions.${value}`) }))}
              onChange={(mission) => setInput({ ...input, mission })}
            />
            {route.grounds.length > 1 && (
              <SelectField
                label={t("from")}
                value={input.fromSiteId ?? route.from.id}
                onChange={(event) => setInput({ ...input, fromSiteId: event.target.value })}
              >
                {route.grounds.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </SelectField>
            )}
          </div>
          <SendForm route={route} isStale={query.isPlaceholderData} />
        </>
      )}
    </Loaded>
  );
}
