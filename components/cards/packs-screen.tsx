"use client";

import { useTranslations } from "next-intl";
import dynamic from "next/dynamic";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { GroundNav } from "@/components/ground/ground-nav";
import { Loaded } from "@/components/ui/loaded";
import { PageHeader } from "@/components/ui/page-header";
import { toastError } from "@/components/ui/toast";
import { CardFrames } from "./card";
import { Kiosk } from "./kiosk";
import { Odds } from "./odds";
import { PackShelf } from "./shelf";
import type { Shelf } from "./views";

const Opening = dynamic(() => import("./opening/opening").then((loaded) => loaded.Opening), { ssr: false });

type Pack = Shelf["packs"][number];

function Packs({ shelf }: { shelf: Shelf }): ReactNode {
  const router = useRouter();
  const open = useCommand("cards.openPack", { repeatable: true });
  const putAway = useCommand("cards.putAway", { repeatable: true });
  // A pack that was opened and never seen, as after a reload, is taken up again.
  const [inHand, setInHand] = useState(shelf.packs.find(({ cards }) => cards));
  const [isLeaving, setIsLeaving] = useState(false);

  function take({ id, source }: Pick<Pack, "id" | "source">): void {
    open.mutate({ packId: id }, { onSuccess: ({ cards }) => setInHand({ id, source, cards }), onError: toastError });
  }

  function finish({ id }: Pack, then: () => void): void {
    putAway.mutate({ packId: id }, { onSuccess: then, onError: toastError });
  }

  function close(pack: Pack, wasSeen: boolean): void {
    if (wasSeen) putAway.mutate({ packId: pack.id }, { onError: toastError });
    setInHand(undefined);
  }

  function toAlbum(): void {
    setIsLeaving(true);
    router.push("/ground/album");
  }

  const next = shelf.packs.find(({ id }) => id !== inHand?.id);
  return (
    <div className="grid gap-5 lg:grid-cols-[1fr_22rem]">
      <PackShelf shelf={shelf} isBusy={open.isPending || putAway.isPending} onTake={take} />
      <Kiosk shelf={shelf} onBought={(id) => take({ id, source: "shop" })} />
      <Odds kit={shelf.kit} />
      {inHand?.cards && (
        <Opening
          key={inHand.id}
          source={inHand.source}
          cards={inHand.cards}
          kit={shelf.kit}
          isBusy={open.isPending || putAway.isPending || isLeaving}
          onClose={(wasSeen) => close(inHand, wasSeen)}
          onAlbum={() => finish(inHand, toAlbum)}
          onNext={next && (() => finish(inHand, () => take(next)))}
        />
      )}
    </div>
  );
}

export function PacksScreen(): ReactNode {
  const t = useTranslations("cards.packs");
  return (
    <>
      <GroundNav />
      <CardFrames />
      <PageHeader title={t("title")} lead={t("lead")} />
      <Loaded query={useGameQuery("cards.packs")}>{(shelf) => <Packs shelf={shelf} />}</Loaded>
    </>
  );
}
