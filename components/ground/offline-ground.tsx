"use client";

import { useTranslations } from "next-intl";
import { useEffect, useMemo, useSyncExternalStore, type ReactNode } from "react";
import { Stoppage } from "@/components/shell/stoppage";
import { Button } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import { LocalTime } from "@/components/ui/time";
import { Amounts } from "./amounts";
import { readLastSeen } from "./last-seen";
import { VisitedScene } from "./scene/visited-scene";
import { Sights } from "./sights";
import type { OwnGroundView } from "./views";

const TRY_AGAIN_EVERY = 5000;
const never = (): (() => void) => () => undefined;

/** This page stands in for whichever was asked for, so loading that address again is the way back. */
const goBack = (): void => (location.pathname === "/offline" ? location.replace("/") : location.reload());

function useReturnWhenOnline(): void {
  useEffect(() => {
    const check = (): void =>
      void fetch("/api/health").then(
        ({ ok }) => ok && goBack(),
        () => undefined,
      );
    const timer = setInterval(check, TRY_AGAIN_EVERY);
    addEventListener("online", check);
    return () => {
      clearInterval(timer);
      removeEventListener("online", check);
    };
  }, []);
}

export function OfflineGround(): ReactNode {
  const t = useTranslations("ground.offline");
  const kept = useSyncExternalStore(never, readLastSeen, () => null);
  const ground = useMemo(() => (kept ? (JSON.parse(kept) as OwnGroundView) : null), [kept]);
  useReturnWhenOnline();
  const retry = <Button onClick={goBack}>{t("retry")}</Button>;
  if (!ground) {
    return (
      <main>
        <Stoppage icon="whistle" title={t("title")} text={t("nothing")}>
          {retry}
        </Stoppage>
      </main>
    );
  }
  return (
    <main className="mx-auto max-w-6xl px-3 py-4 sm:px-4">
      <PageHeader
        eyebrow={ground.club.name}
        title={t("title")}
        lead={t.rich("text", { when: () => <LocalTime at={ground.asOf} /> })}
        actions={retry}
      />
      <p className="mb-3">{t.rich("stock", { stock: () => <Amounts amounts={ground.stock} /> })}</p>
      <VisitedScene ground={ground} />
      <Sights ground={{ ...ground, buildings: ground.buildings.filter(({ level }) => level > 0) }} />
    </main>
  );
}
