import clsx from "clsx";
import { useTranslations } from "next-intl";
import { memo, useState, type ReactNode } from "react";
import { KeptImage } from "@/components/art/pixel-image";
import { useGameQuery } from "@/components/data/use-game-query";
import { ComputerBadge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { LocalTime } from "@/components/ui/time";
import type { View } from "@/lib/game/types";
import { hasGoodName } from "@/lib/trading/rules/market/reputation";
import { drawSquare, drawStall } from "../art/square";
import { BuyForm } from "./buy-form";
import type { Need, Own } from "./views";

export type Stall = View<"market.stalls">["stalls"][number];

const Square = memo(function Square({ stalls }: { stalls: readonly Stall[] }): ReactNode {
  return (
    <div className="sky relative h-41 overflow-hidden max-sm:h-33">
      <KeptImage
        recipe={["square"]}
        draw={drawSquare}
        scale={2}
        className="absolute bottom-0 left-1/2 max-w-none -translate-x-1/2"
      />
      <div className="absolute inset-x-0 bottom-1 mx-auto grid max-w-3xl grid-cols-3">
        {stalls.map(({ good, club }) => (
          <span key={good} className="flex min-w-0 justify-center">
            <KeptImage recipe={["stall", good, club]} draw={() => drawStall(good, club)} scale={2} />
          </span>
        ))}
      </div>
    </div>
  );
});

function Counter({ stall, rate, own, need }: { stall: Stall; rate: number; own: Own; need: Need }): ReactNode {
  const t = useTranslations("market.stalls");
  const [open, setOpen] = useState(false);
  const { good, club } = stall;
  const isWanted = need.want === good;
  return (
    <li
      className={clsx(
        "flex min-w-0 flex-col items-center justify-between gap-1 px-1 py-2 max-sm:flex-col-reverse",
        isWanted && "bg-ochre-soft",
      )}
    >
      <p className="text-center text-xs leading-tight font-bold wrap-anywhere sm:text-sm">
        <bdi>{club.name}</bdi> <ComputerBadge />
      </p>
      <Dialog
        open={open}
        onOpenChange={setOpen}
        title={t("buy", { resource: good })}
        description={t("terms", { club: club.name, rate })}
        trigger={
          <Button size="sm" className="max-sm:px-1.5" variant={isWanted ? "sun" : "secondary"}>
            {t("buy", { resource: good })}
          </Button>
        }
      >
        <BuyForm stall={stall} own={own} suggested={isWanted ? need.amount : undefined} onDone={() => setOpen(false)} />
      </Dialog>
    </li>
  );
}

/** The computer clubs' standing offers. */
export function Stalls({ own, need }: { own: Own; need: Need }): ReactNode {
  const t = useTranslations("market.stalls");
  const { data } = useGameQuery("market.stalls");
  if (!data || data.stalls.length === 0) return null;
  const { stalls, rate, grudgeUntil } = data;
  return (
    <section
      aria-label={t("title")}
      className="mb-6 overflow-hidden rounded-md border-2 border-edge bg-card shadow-print"
    >
      <p className="border-b-2 border-edge px-3 py-1 text-center text-sm font-bold">{t("yours", { good: own.good })}</p>
      <Square stalls={stalls} />
      <div className="border-t-2 border-edge">
        <ul className="mx-auto grid max-w-3xl grid-cols-3">
          {stalls.map((stall) => (
            <Counter key={stall.good} stall={stall} rate={rate} own={own} need={need} />
          ))}
        </ul>
      </div>
      <p className="border-t-2 border-dotted px-3 py-1.5 text-center text-sm text-muted">
        <strong className="text-ink">{t("always", { rate })}</strong>{" "}
        {grudgeUntil === null
          ? t(hasGoodName(own.reputation) ? "welcome" : "wary")
          : t.rich("grudge", { when: () => <LocalTime at={grudgeUntil} /> })}
      </p>
    </section>
  );
}
