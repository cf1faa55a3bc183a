import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { useRefetchAt } from "@/components/data/use-refetch-at";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { Link } from "@/components/ui/link";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { GUARANTEE, PRICE, PULP_A_PACK } from "@/lib/cards/rules/balance";
import type { Shelf } from "./views";

function Guarantee({ packs }: { packs: number }): ReactNode {
  const t = useTranslations("cards.kiosk");
  return (
    <div>
      <div aria-hidden className="mb-1.5 flex gap-1">
        {Array.from({ length: GUARANTEE.every }, (_, pack) => {
          const look =
            pack === GUARANTEE.every - 1
              ? "bg-sun"
              : pack < GUARANTEE.every - packs
                ? "bg-pine"
                : "border-dashed bg-sunken";
          return <span key={pack} className={`h-7 w-5 rounded-xs border-2 border-edge ${look}`} />;
        })}
      </div>
      <p className="text-sm font-bold">{t("guarantee", { count: packs })}</p>
    </div>
  );
}

export function Kiosk({ shelf, onBought }: { shelf: Shelf; onBought: (packId: string) => void }): ReactNode {
  const t = useTranslations("cards.kiosk");
  const buy = useCommand("cards.buyPack", { refreshes: ["cards", "ground.stock"] });
  const gold = useGameQuery("ground.stock").data?.gold;
  const { price, priceFallsAt, untilGuarantee } = shelf;
  const short = gold === undefined ? 0 : price - gold;
  useRefetchAt(useGameQuery("cards.packs").refetch, [priceFallsAt]);
  return (
    <Panel title={t("title")} icon="trade">
      <div className="flex flex-col items-start gap-4">
        <Confirm
          trigger={
            <Button busy={buy.isPending} reason={short > 0 && t("short", { short })}>
              {t("buy", { price })}
            </Button>
          }
          title={t("confirm.title")}
          description={t("confirm.text", { price })}
          confirmLabel={t("confirm.yes")}
          onConfirm={() => buy.mutate({}, { onSuccess: ({ packId }) => onBought(packId) })}
        />
        <ErrorNotice>{buy.error?.message}</ErrorNotice>
        <p className="text-sm text-muted">
          {t("rises", { rise: PRICE.rise - 1 })}{" "}
          {priceFallsAt && t.rich("falls", { price: PRICE.first, time: () => <Countdown until={priceFallsAt} /> })}
        </p>
        <Guarantee packs={untilGuarantee} />
        <p className="text-sm text-muted">
          {t.rich("otherWays", {
            pulp: PULP_A_PACK,
            recycle: (text) => (
              <Link href="/ground/album/recycle" className="link">
                {text}
              </Link>
            ),
          })}
        </p>
      </div>
    </Panel>
  );
}
