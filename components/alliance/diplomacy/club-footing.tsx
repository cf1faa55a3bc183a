"use client";

import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useEffect, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Icon } from "@/components/ui/icon";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { useNow } from "@/components/ui/use-now";
import type { View } from "@/lib/game/types";
import { AllianceLine } from "../alliance-line";

type Footing = View<"alliance.footing">;

function Verdict({ act, footing }: { act: "attack" | "reinforce"; footing: Footing }): ReactNode {
  const t = useTranslations("diplomacy.footing");
  const { allowed, rule, until } = footing[act];
  // Between those who aren't friends, an end date would only repeat the other line's.
  const endsAt = act === "attack" || allowed ? until : null;
  return (
    <div className="flex basis-56 grow items-start gap-2">
      <Icon name={allowed ? "check" : "close"} scale={2} className={clsx(allowed ? "text-pine" : "text-danger")} />
      <p>
        <strong>{t(`${act}.${allowed ? "yes" : "no"}`)}</strong>
        <span className="block text-sm text-muted">
          {act === "reinforce" && !allowed ? t("friendsOnly") : t(`rules.${rule}`, { bonus: footing.bonus })}{" "}
          {endsAt !== null && t.rich("until", { countdown: () => <Countdown until={endsAt} /> })}
        </span>
      </p>
    </div>
  );
}

/** On a club's page: its alliance, and what the rules of diplomacy let the viewer do to it. */
export function ClubFooting({ clubId }: { clubId: string }): ReactNode {
  const t = useTranslations("diplomacy.footing");
  const { data: footing, refetch } = useGameQuery("alliance.footing", { clubId });
  const [now, until] = [useNow(), footing?.attack.until];
  // The peace after leaving runs out with no news.
  const overdueAt = now && until && now > until ? now : undefined;
  useEffect(() => {
    if (overdueAt) void refetch({ cancelRefetch: false });
  }, [overdueAt, refetch]);
  if (!footing || footing.attack.rule === "self") return null;
  return (
    <Panel title={t("title")} icon="flag" className="mt-6">
      <div className="flex flex-wrap items-center gap-4">
        {footing.alliance ? (
          <AllianceLine alliance={footing.alliance} />
        ) : (
          <p className="grow basis-48">{t("noAlliance")}</p>
        )}
        <Verdict act="attack" footing={footing} />
        <Verdict act="reinforce" footing={footing} />
      </div>
    </Panel>
  );
}
