import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { fullName } from "@/lib/squad/rules/names";
import type { Player } from "@/lib/squad/rules/player";

export function TrialNotice({ player, signingsLeft }: { player: Player; signingsLeft: number }): ReactNode {
  const t = useTranslations("squad");
  const books = useGameQuery("books.overview", {}, { enabled: player.asks > 0 }).data;
  const room = player.asks > 0 ? books?.room : undefined;
  const register = useCommand("squad.registerPlayer");
  return (
    <div className="mt-3 flex flex-col gap-2">
      <Notice>
        <span className="flex flex-wrap items-center justify-between gap-2">
          <span>
            {t("sheet.trialNote")} {t("papers.signingsLeft", { count: signingsLeft })}{" "}
            {room !== undefined && t("papers.asks", { asks: player.asks, room })}
          </span>
          {signingsLeft > 0 && (
            <Button
              size="sm"
              reason={room !== undefined && room < player.asks && t("papers.overBudget")}
              busy={register.isPending}
              onClick={() => register.mutate({ playerId: player.id })}
            >
              {t("papers.register")}
            </Button>
          )}
        </span>
      </Notice>
      <ErrorNotice>{register.error?.message}</ErrorNotice>
    </div>
  );
}

export function ReleasePlayer({ player }: { player: Player }): ReactNode {
  const t = useTranslations("squad.papers");
  const release = useCommand("squad.releasePlayer");
  return (
    <div className="mt-5 flex flex-col items-start gap-2 border-t pt-4">
      <Confirm
        danger
        title={t("releaseTitle", { player: fullName(player) })}
        description={t(player.onTrial ? "releaseTrialist" : "releaseText")}
        confirmLabel={t("release")}
        onConfirm={() => release.mutate({ playerId: player.id })}
        trigger={
          <Button variant="secondary" size="sm" busy={release.isPending}>
            {t("release")}
          </Button>
        }
      />
      <ErrorNotice>{release.error?.message}</ErrorNotice>
    </div>
  );
}
