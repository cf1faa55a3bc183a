import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button, ButtonLink } from "@/components/ui/button";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import type { Sitter, Table } from "@/lib/trading/rules/tables/state";
import { Columns } from "./columns";
import { RulesInBrief } from "./rules-in-brief";
import { Scene } from "./scene";
import { tableAddress } from "./use-sit-down";

export function SitButton({ tableId, children }: { tableId: string; children: ReactNode }): ReactNode {
  const t = useTranslations("table");
  const join = useCommand("table.join", { repeatable: true });
  const seatAt = useGameQuery("table.mine").data?.tableId;
  if (seatAt && seatAt !== tableId) {
    return (
      <>
        <Notice>{t("errors.alreadySeated")}</Notice>
        <ButtonLink href={tableAddress(seatAt)}>{t("lobby.backToSeat")}</ButtonLink>
      </>
    );
  }
  return (
    <>
      <Button size="lg" busy={join.isPending} onClick={() => join.mutate({ tableId })}>
        {children}
      </Button>
      <ErrorNotice>{join.error?.message}</ErrorNotice>
    </>
  );
}

interface InvitationProps {
  tableId: string;
  gamePhase: Table["phase"];
  clubs: readonly Sitter[];
  viewerId: string;
}

/** A table as someone with no seat at it finds it. Opening a link never takes a seat by itself. */
export function Invitation({ tableId, gamePhase, clubs, viewerId }: InvitationProps): ReactNode {
  const t = useTranslations("table");
  const stage = gamePhase === "judging" ? "trading" : gamePhase;
  return (
    <>
      <PageHeader
        eyebrow={t("lobby.title")}
        title={t(`invitation.${stage}.title`)}
        lead={t(`invitation.${stage}.lead`)}
      />
      <Columns
        aside={
          <>
            {gamePhase === "waiting" ? (
              <SitButton tableId={tableId}>{t("invitation.sit")}</SitButton>
            ) : (
              <ButtonLink href="/trade">{t("backToBar")}</ButtonLink>
            )}
            <RulesInBrief />
          </>
        }
      >
        <Scene players={gamePhase === "results" ? [] : clubs} viewerId={viewerId} />
      </Columns>
    </>
  );
}
