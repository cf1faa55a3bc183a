import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { Dialog } from "@/components/ui/dialog";
import { ErrorNotice } from "@/components/ui/notice";
import { may, mayExpel } from "@/lib/alliances/rules/permissions";
import { RankForm } from "./rank-form";
import type { Member, OwnAlliance } from "./views";

interface ManageProps {
  alliance: OwnAlliance;
  member: Member;
}

/** Handing over to someone long absent would last only until the next check, so the Jarl is warned. */
function HandOverText({ member }: { member: Member }): ReactNode {
  const t = useTranslations("alliance");
  const absent = useGameQuery("alliance.roster").data?.members.find(({ clubId }) => clubId === member.clubId)?.absent;
  return `${t("handOver.text", { rank: t(`ranks.${member.role}`) })} ${absent ? t("handOver.absent") : ""}`;
}

/** What an officer can do about a member of lower rank. */
export function ManageMember({ alliance, member }: ManageProps): ReactNode {
  const t = useTranslations("alliance");
  const [open, setOpen] = useState(false);
  const [expel, handOver] = [useCommand("alliance.expel"), useCommand("alliance.handOver")];
  if (!mayExpel(alliance.role, member.role)) return null;

  const { clubId } = member;
  const words = { club: member.club.name, rank: t(`ranks.${member.role}`) };
  const close = (): void => setOpen(false);
  const trigger = (
    <Button variant="secondary" size="sm" aria-label={t("manage.label", words)}>
      {t("manage.open")}
    </Button>
  );
  return (
    <Dialog trigger={trigger} title={member.club.name} open={open} onOpenChange={setOpen}>
      <div className="flex flex-col gap-5">
        {may(alliance.role, "demote") && <RankForm alliance={alliance} member={member} onDone={close} />}
        <ErrorNotice>{(expel.error ?? handOver.error)?.message}</ErrorNotice>
        <div className="flex flex-wrap justify-between gap-3 border-t-2 border-dashed pt-4">
          {may(alliance.role, "handOver") && (
            <Confirm
              trigger={
                <Button variant="secondary" size="sm" icon="trophy" busy={handOver.isPending}>
                  {t("handOver.action")}
                </Button>
              }
              title={t("handOver.title", words)}
              description={<HandOverText member={member} />}
              confirmLabel={t("handOver.action")}
              onConfirm={() => handOver.mutate({ clubId }, { onSuccess: close })}
            />
          )}
          <Confirm
            danger
            trigger={
              <Button variant="danger" size="sm" icon="exit" busy={expel.isPending}>
                {t("expel.action")}
              </Button>
            }
            title={t("expel.title", words)}
            description={t("expel.text")}
            confirmLabel={t("expel.action")}
            onConfirm={() => expel.mutate({ clubId })}
          />
        </div>
      </div>
    </Dialog>
  );
}
