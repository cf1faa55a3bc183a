import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button, ButtonLink } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { Meter } from "@/components/ui/meter";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { toast } from "@/components/ui/toast";
import { pulpOf, recycle } from "@/lib/cards/rules/album";
import { PULP_A_PACK } from "@/lib/cards/rules/balance";
import { PackPicture } from "../pack-picture";
import type { Album } from "../views";
import type { pickedCards } from "./piles";

interface PressProps {
  album: Album;
  cards: ReturnType<typeof pickedCards>;
  onDone: () => void;
}

/** What the picked cards would make, and the button that pulps them. */
export function Press({ album: { kit, pulp, canRecycle }, cards, onDone }: PressProps): ReactNode {
  const t = useTranslations("cards");
  const command = useCommand("cards.recycle");
  const outcome = { ...recycle(cards, pulp), count: cards.length, points: pulpOf(cards), size: PULP_A_PACK };
  const reason = !canRecycle ? t("errors.noFanzone") : cards.length === 0 && t("recycle.pickSome");
  const rare = cards.filter(({ tier }) => tier >= 3).length;

  function done(result: { packs: number; pulp: number }): void {
    toast(t("recycle.done", { ...result, size: PULP_A_PACK }), result.packs > 0 ? { href: "/ground/packs" } : {});
    onDone();
  }

  return (
    <Panel title={t("recycle.press")} icon="pack" className="self-start lg:sticky lg:top-32">
      <div className="flex gap-4">
        <PackPicture source="recycling" kit={kit} className="-rotate-3" />
        <div className="flex min-w-0 grow flex-col items-start gap-2 text-sm">
          <Meter label={t("recycle.towards")} value={outcome.pulp} max={PULP_A_PACK} className="w-full" />
          <p role="status" className="font-bold">
            {t(cards.length > 0 ? "recycle.outcome" : "recycle.kept", outcome)}
          </p>
          {reason ? (
            <Button reason={reason}>{t("recycle.go")}</Button>
          ) : (
            <Confirm
              danger
              title={t("recycle.askTitle", outcome)}
              description={t("recycle.ask", { rare, wanted: cards.filter(({ isWanted }) => isWanted).length })}
              confirmLabel={t("recycle.go")}
              onConfirm={() => command.mutate({ cardIds: cards.map(({ id }) => id) }, { onSuccess: done })}
              trigger={<Button busy={command.isPending}>{t("recycle.go")}</Button>}
            />
          )}
          {!canRecycle && (
            <ButtonLink variant="secondary" size="sm" icon="hammer" href="/ground">
              {t("recycle.build")}
            </ButtonLink>
          )}
        </div>
      </div>
      <ErrorNotice className="mt-3">{command.error?.message}</ErrorNotice>
    </Panel>
  );
}
