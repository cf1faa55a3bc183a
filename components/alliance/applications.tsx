"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { toastError } from "@/components/ui/toast";
import { MAX_MEMBERS, RANK_CAPS } from "@/lib/alliances/rules/balance";
import { GRANTED_ROLES, mayAdmitAs } from "@/lib/alliances/rules/permissions";
import { hasRoom } from "@/lib/alliances/rules/roster";
import type { View } from "@/lib/game/types";
import { ClubLine } from "./club-line";
import { useMembership } from "./membership";
import type { OwnAlliance } from "./views";

type Application = View<"alliance.applications">["applications"][number];

function Applicant({ alliance, application }: { alliance: OwnAlliance; application: Application }): ReactNode {
  const t = useTranslations("alliance");
  const [accept, reject] = [useCommand("alliance.acceptApplication"), useCommand("alliance.rejectApplication")];
  const { club, note, lapsesAt } = application;
  // A Karl, unless that rank is full and this officer can grant one with room.
  const role = GRANTED_ROLES.findLast((rank) => hasRoom(alliance.members, rank) && mayAdmitAs(alliance.role, rank));
  const noRoom =
    alliance.members.length >= MAX_MEMBERS
      ? t("errors.full", { max: MAX_MEMBERS })
      : t("applications.noKarlPlace", { cap: RANK_CAPS.karl });
  return (
    <li className="flex flex-wrap items-center gap-3 border-b-2 border-dotted p-3 last:border-b-0 sm:px-4">
      <ClubLine {...application}>
        <p className="text-sm text-muted">
          {t.rich("applications.lapses", { countdown: () => <Countdown until={lapsesAt} /> })}
        </p>
      </ClubLine>
      <div className="order-last flex flex-wrap items-start gap-3 sm:order-none">
        <Button
          icon="check"
          busy={accept.isPending}
          reason={!role && noRoom}
          onClick={() => accept.mutate({ clubId: club.id, role }, { onError: toastError })}
        >
          {role && role !== "karl"
            ? t("applications.acceptAs", { rank: t(`ranks.${role}`) })
            : t("applications.accept")}
        </Button>
        <Button
          variant="secondary"
          busy={reject.isPending}
          onClick={() => reject.mutate({ clubId: club.id }, { onError: toastError })}
        >
          {t("applications.reject")}
        </Button>
      </div>
      {note && (
        <blockquote dir="auto" className="w-full overflow-hidden rounded-sm bg-sunken px-3 py-2 whitespace-pre-line">
          {note}
        </blockquote>
      )}
    </li>
  );
}

export function Applications(): ReactNode {
  const t = useTranslations("alliance.applications");
  const { alliance } = useMembership();
  const query = useGameQuery("alliance.applications");
  const toProfile = (
    <ButtonLink href={`/alliance/${alliance.id}`} variant="secondary">
      {t("empty.action")}
    </ButtonLink>
  );
  return (
    <Panel title={t("title")} icon="mail" flush>
      <Loaded query={query}>
        {({ applications }) =>
          applications.length === 0 ? (
            <EmptyState icon="person" title={t("empty.title")} action={toProfile}>
              {t("empty.text")}
            </EmptyState>
          ) : (
            <ul aria-label={t("title")}>
              {applications.map((application) => (
                <Applicant key={application.club.id} alliance={alliance} application={application} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}
