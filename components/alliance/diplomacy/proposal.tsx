import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { ErrorNotice } from "@/components/ui/notice";
import { Countdown } from "@/components/ui/time";
import { NOTICE } from "@/lib/alliances/rules/balance";
import { HOUR } from "@/lib/platform/rules/time";
import { Note } from "../note";
import type { Relation } from "../views";

interface ProposalProps {
  allianceId: string;
  proposal: NonNullable<Relation["proposal"]>;
  canAct: boolean;
}

/** A proposal on the table, with the answers open to the viewer. */
export function Proposal({ allianceId, proposal: { ours, kind, note, lapsesAt }, canAct }: ProposalProps): ReactNode {
  const t = useTranslations("diplomacy");
  const accept = useCommand("alliance.acceptProposal");
  const refuse = useCommand(ours ? "alliance.withdrawProposal" : "alliance.rejectProposal");
  return (
    <div className="flex w-full flex-col gap-2 rounded-sm border-2 border-dashed border-edge p-3">
      <div>
        <p className="font-extrabold">{t(ours ? "proposal.ours" : "proposal.theirs", { kind })}</p>
        <p className="text-sm text-muted">
          {t(`proposal.means.${kind}`)} {t.rich("proposal.lapses", { countdown: () => <Countdown until={lapsesAt} /> })}
        </p>
      </div>
      <Note text={note} />
      <ErrorNotice>{(refuse.error ?? accept.error)?.message}</ErrorNotice>
      {canAct && (
        <div className="flex flex-wrap gap-3">
          {!ours && (
            <Confirm
              trigger={
                <Button icon="seal" busy={accept.isPending}>
                  {t("proposal.accept")}
                </Button>
              }
              title={t("proposal.sure", { kind })}
              description={
                kind === "peace"
                  ? t("proposal.bindsPeace")
                  : t("proposal.binds", { hours: NOTICE[kind].neutral / HOUR })
              }
              confirmLabel={t("proposal.accept")}
              onConfirm={() => accept.mutate({ allianceId, kind })}
            />
          )}
          <Button variant="secondary" busy={refuse.isPending} onClick={() => refuse.mutate({ allianceId })}>
            {t(ours ? "proposal.withdraw" : "proposal.reject")}
          </Button>
        </div>
      )}
    </div>
  );
}
