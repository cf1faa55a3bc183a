import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { toast, toastError } from "@/components/ui/toast";
import { AllianceLine } from "./alliance-line";
import { Note } from "./note";
import { ROW } from "./row";
import { useWait } from "./use-wait";
import type { Standing } from "./views";

type Invitation = Standing["invitations"][number];

function Offer({ invitation, standing }: { invitation: Invitation; standing: Standing }): ReactNode {
  const [t, router] = [useTranslations("alliance"), useRouter()];
  const [accept, decline] = [useCommand("alliance.acceptInvitation"), useCommand("alliance.declineInvitation")];
  const { alliance, role, note, lapsesAt } = invitation;
  const wait = useWait(standing, "join");

  // This row is gone by the time the answer comes, so the promise is followed and not the mutation's callbacks.
  function join(): void {
    accept.mutateAsync({ allianceId: alliance.id }).then((joined) => {
      toast(t("invitations.joined", { alliance: alliance.name, rank: t(`ranks.${joined.role}`) }));
      router.push("/alliance");
    }, toastError);
  }

  return (
    <li className={ROW}>
      <AllianceLine alliance={alliance}>
        <p>{t("invitations.offer", { rank: t(`ranks.${role}`) })}</p>
        <p className="text-sm text-muted">
          {t.rich("applications.lapses", { countdown: () => <Countdown until={lapsesAt} /> })}
        </p>
      </AllianceLine>
      <Note text={note} />
      <div className="flex flex-wrap items-start gap-3">
        <Button
          icon="check"
          busy={accept.isPending}
          reason={standing.alliance ? t("invitations.leaveFirst") : wait}
          onClick={join}
        >
          {t("invitations.accept")}
        </Button>
        <Button
          variant="secondary"
          busy={decline.isPending}
          onClick={() => decline.mutate({ allianceId: alliance.id }, { onError: toastError })}
        >
          {t("invitations.decline")}
        </Button>
      </div>
    </li>
  );
}

/** The invitations that a club has had, from one alliance or from all. Nothing if there are none. */
export function Invitations({ standing, from }: { standing: Standing; from?: string }): ReactNode {
  const t = useTranslations("alliance.invitations");
  const invitations = standing.invitations.filter(({ alliance }) => !from || alliance.id === from);
  if (invitations.length === 0) return null;
  return (
    <Panel title={t("title")} icon="mail" flush>
      <ul aria-label={t("title")}>
        {invitations.map((invitation) => (
          <Offer key={invitation.alliance.id} invitation={invitation} standing={standing} />
        ))}
      </ul>
    </Panel>
  );
}
