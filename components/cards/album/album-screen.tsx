"use client";

import clsx from "clsx";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { GroundNav } from "@/components/ground/ground-nav";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import type { IconName } from "@/components/ui/icon-maps";
import { Loaded } from "@/components/ui/loaded";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { CardFrames } from "../card";
import { PacksWaiting, RecycleLink } from "../links";
import type { Album } from "../views";
import { arrange, readyStack, type Arrangement } from "./arrange";
import { FaceSlot } from "./face-slot";
import { Filters } from "./filters";
import type { Fused } from "./fusion";
import { PlayerSlot } from "./player-slot";

const FusionShow = dynamic(() => import("./fusion").then((module) => module.FusionShow), { ssr: false });

const FACES_AT_ONCE = 12;

function Page({
  title,
  icon,
  footer,
  children,
}: {
  title: string;
  icon: IconName;
  footer?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Panel title={title} icon={icon} flush className="mb-5">
      <ul
        className={clsx(
          "halftone grid grid-cols-[repeat(auto-fill,minmax(calc(56*var(--px)),1fr))]",
          "justify-items-center gap-x-3 gap-y-6 px-3 py-5 [--px:2px] md:[--px:3px]",
        )}
      >
        {children}
      </ul>
      {footer && <div className="border-t p-3 text-center">{footer}</div>}
    </Panel>
  );
}

function Pages({ album }: { album: Album }): ReactNode {
  const t = useTranslations("cards.album");
  const [arrangement, setArrangement] = useState<Arrangement>({ filter: "all", order: "tier" });
  const [facesShown, setFacesShown] = useState(FACES_AT_ONCE);
  const [fused, setFused] = useState<Fused>();
  const { players, faces } = arrange(album, arrangement);
  const more = faces.length > facesShown && (
    <Button variant="secondary" size="sm" onClick={() => setFacesShown(facesShown + 4 * FACES_AT_ONCE)}>
      {t("more", { count: faces.length - facesShown })}
    </Button>
  );
  return (
    <>
      <Filters value={arrangement} fusable={album.players.filter(readyStack).length} onChange={setArrangement} />
      {faces.length > 0 && (
        <Page title={t("faces", { count: faces.length })} icon="person" footer={more}>
          {faces.slice(0, facesShown).map((face) => (
            <FaceSlot key={face.playerId} face={face} kit={album.kit} />
          ))}
        </Page>
      )}
      {players.length > 0 && (
        <Page title={t("squad", { count: players.length })} icon="shirt">
          {players.map((player) => (
            <PlayerSlot key={player.playerId} player={player} kit={album.kit} onFused={setFused} />
          ))}
        </Page>
      )}
      {players.length + faces.length === 0 && (
        <EmptyState icon="pack" title={t("emptyTitle")}>
          {t(arrangement.filter === "fusable" ? "noneFusable" : "empty")}
        </EmptyState>
      )}
      {fused && <FusionShow fused={fused} kit={album.kit} onClose={() => setFused(undefined)} />}
    </>
  );
}

export function AlbumScreen(): ReactNode {
  const t = useTranslations("cards");
  const actions = (
    <>
      <PacksWaiting />
      <RecycleLink />
    </>
  );
  return (
    <>
      <GroundNav />
      <CardFrames />
      <PageHeader title={t("album.title")} lead={t("album.lead")} actions={actions} />
      <Loaded query={useGameQuery("cards.album")}>{(album) => <Pages album={album} />}</Loaded>
    </>
  );
}
