"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { PageHeader } from "@/components/ui/page-header";
import { GroundCard } from "./ground-card";
import { Journeys } from "./journeys";
import { useNoRoom } from "./use-no-room";
import type { Overview } from "./views";

function NextPlace({ room }: Pick<Overview, "room">): ReactNode {
  const [t, noRoom] = [useTranslations("satellite.all"), useNoRoom(room)];
  const link = (
    <ButtonLink href="/world/grounds/found" variant={noRoom ? "secondary" : "sun"} icon="flag">
      {t(noRoom ? "look" : "found")}
    </ButtonLink>
  );
  return (
    <li className="sticker-gap grid place-items-center">
      <EmptyState icon="flag" title={t(noRoom ? "later" : "room")} action={link}>
        {noRoom ?? t("roomText")}
      </EmptyState>
    </li>
  );
}

export function AllGrounds(): ReactNode {
  const t = useTranslations("satellite.all");
  return (
    <Loaded query={useGameQuery("ground.overview")}>
      {(view) => (
        <>
          <PageHeader title={t("title")} lead={t("lead", { ...view.room })} />
          <Journeys view={view} />
          <ul className="grid gap-5 sm:grid-cols-2 lg:grid-cols-3">
            {view.grounds.map((ground) => (
              <GroundCard key={ground.id} ground={ground} kit={view.club.kit} />
            ))}
            <NextPlace room={view.room} />
          </ul>
        </>
      )}
    </Loaded>
  );
}
