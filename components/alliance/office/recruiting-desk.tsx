"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { Loaded } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { toastError } from "@/components/ui/toast";
import type { View } from "@/lib/game/types";
import { ClubLine } from "../club-line";
import { RankBadge } from "../rank-badge";
import { ROW } from "../row";
import { Applications } from "./applications";
import { Invite } from "./invite";

function Invitee({ invitation }: { invitation: View<"alliance.invitations">["invitations"][number] }): ReactNode {
  const t = useTranslations("alliance");
  const withdraw = useCommand("alliance.withdrawInvitation");
  const { club, role, lapsesAt } = invitation;
  return (
    <li className={`${ROW} flex-nowrap!`}>
      <ClubLine {...invitation}>
        <p className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
          <RankBadge role={role} />
          <span>{t.rich("applications.lapses", { countdown: () => <Countdown until={lapsesAt} /> })}</span>
        </p>
      </ClubLine>
      <Button
        variant="secondary"
        size="sm"
        busy={withdraw.isPending}
        onClick={() => withdraw.mutate({ clubId: club.id }, { onError: toastError })}
      >
        {t("apply.withdraw")}
      </Button>
    </li>
  );
}

export function RecruitingDesk(): ReactNode {
  const t = useTranslations("office.recruiting");
  const sent = useGameQuery("alliance.invitations");
  return (
    <>
      <Applications />
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-2">
        <Invite />
        <Panel title={t("sent")} icon="clock" flush>
          <Loaded query={sent}>
            {({ invitations }) =>
              invitations.length === 0 ? (
                <p className="p-3 text-muted sm:p-4">{t("noneSent")}</p>
              ) : (
                <ul aria-label={t("sent")}>
                  {invitations.map((invitation) => (
                    <Invitee key={invitation.club.id} invitation={invitation} />
                  ))}
                </ul>
              )
            }
          </Loaded>
        </Panel>
      </div>
    </>
  );
}
