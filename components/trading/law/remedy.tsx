import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { Dialog } from "@/components/ui/dialog";
import { toastError } from "@/components/ui/toast";
import type { Trade } from "../market/views";
import { LAW_FIGURES, LAW_ICONS } from "./figures";
import { StatementForm } from "./statement-form";

const COMPLAINT = { refreshes: ["law", "market"] };

/** What the victim of a trade can do about it, or why nothing. */
export function Remedy({ trade: { id: tradeId, remedy, law, complained, partner } }: { trade: Trade }): ReactNode {
  const t = useTranslations("law.remedy");
  const [shame, accuse] = [useCommand("law.shame", COMPLAINT), useCommand("law.accuse", COMPLAINT)];
  if (!remedy) {
    const why =
      law === null ? "noLaw" : law === "nature" ? "nature" : complained ? (`${law}.done` as const) : "tooLate";
    return <p className="text-muted">{t(why)}</p>;
  }
  const words = { ...LAW_FIGURES, club: partner.name };
  const asking = {
    title: t(`${remedy}.title`, words),
    description: t(`${remedy}.text`, words),
    trigger: (
      <Button size="sm" icon={LAW_ICONS[remedy]} busy={shame.isPending}>
        {t(`${remedy}.action`)}
      </Button>
    ),
  };
  if (remedy === "shame") {
    return (
      <Confirm
        {...asking}
        confirmLabel={t("shame.yes")}
        onConfirm={() => shame.mutate({ tradeId }, { onError: toastError })}
      />
    );
  }
  return (
    <Dialog {...asking}>
      <StatementForm
        label={t("judge.words")}
        hint={t("judge.hint")}
        submit={t("judge.yes")}
        command={accuse}
        onSend={(text) => accuse.mutate({ tradeId, text })}
      />
    </Dialog>
  );
}
