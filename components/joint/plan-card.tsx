import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useMembership } from "@/components/alliance/membership";
import { useCommand } from "@/components/data/use-command";
import { Badge } from "@/components/ui/badge";
import { Button, ButtonLink } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { Panel } from "@/components/ui/panel";
import { Countdown, LocalTime } from "@/components/ui/time";
import { toastError } from "@/components/ui/toast";
import { may } from "@/lib/alliances/rules/permissions";
import { SECOND } from "@/lib/platform/rules/time";
import { RECALL_WITHIN } from "@/lib/world/rules/marches/balance";
import { headcount, together, total } from "@/lib/world/rules/supporters/troops";
import { ConfirmDialog } from "./confirm-dialog";
import { ReviseDialog } from "./revise-dialog";
import { SiteLine } from "./site-line";
import { isComing, Timetable } from "./timetable";
import { PLAN_VIEWS, type Part, type Plan } from "./views";

function Answer({ plan, part }: { plan: Plan; part: Part }): ReactNode {
  const t = useTranslations("plan.card");
  const { mutate, isPending } = useCommand("plan.decline", PLAN_VIEWS);
  if (part.state === "departed") return null;
  return (
    <>
      <ConfirmDialog plan={plan} part={part} />
      {(part.state === "invited" || part.state === "confirmed") && (
        <Button
          variant="secondary"
          busy={isPending}
          onClick={() => mutate({ planId: plan.id }, { onError: toastError })}
        >
          {t("decline")}
        </Button>
      )}
    </>
  );
}

function CallOff({ plan }: { plan: Plan }): ReactNode {
  const t = useTranslations("plan.callOff");
  const { mutate, isPending } = useCommand("plan.callOff", PLAN_VIEWS);
  return (
    <Confirm
      danger
      trigger={
        <Button variant="danger" size="sm" busy={isPending}>
          {t("button")}
        </Button>
      }
      title={t("title")}
      description={t("text", {
        count: plan.parts.filter(({ state }) => state === "departed").length,
        seconds: RECALL_WITHIN / SECOND,
      })}
      confirmLabel={t("button")}
      onConfirm={() => mutate({ planId: plan.id }, { onError: toastError })}
    />
  );
}

function Clock({ plan: { isOpen, arrivesAt, calledOff, wonStands } }: { plan: Plan }): ReactNode {
  const t = useTranslations("plan");
  const ending = wonStands === null ? (calledOff ?? "empty") : wonStands ? "won" : "lost";
  return (
    <div className="flex flex-col max-sm:w-full max-sm:flex-row max-sm:items-center max-sm:justify-between sm:items-end">
      <span className="font-display text-3xl leading-none text-sun">
        {isOpen ? (
          <Countdown until={arrivesAt} />
        ) : (
          <Badge tone={wonStands ? "pine" : "neutral"}>{t(`endings.${ending}`)}</Badge>
        )}
      </span>
      <span className="text-sm">{t.rich("card.arrival", { time: () => <LocalTime at={arrivesAt} /> })}</span>
    </div>
  );
}

export function PlanCard({ plan }: { plan: Plan }): ReactNode {
  const t = useTranslations("plan.card");
  const { clubId, alliance } = useMembership();
  const { isOpen, parts, note, author, reportId } = plan;
  const own = parts.find(({ club }) => club.id === clubId);
  const crowd = together(parts.filter((part) => isComing(part, plan)).map(({ troops }) => troops));
  const hasTeam = parts.some(
    ({ club, state }) => club.id === plan.teamClubId && state !== "declined" && state !== "failed",
  );
  return (
    <Panel flush className="overflow-hidden">
      <div className="mown flex flex-wrap items-center gap-x-4 gap-y-2 border-b-2 border-edge p-3 sm:px-4">
        <SiteLine site={plan.site} club={plan.club} />
        <Clock plan={plan} />
      </div>
      <p className="border-b-2 border-dotted p-3 text-sm wrap-anywhere sm:px-4">
        {note && (
          <q className="mb-1 block text-base whitespace-pre-line italic">
            <bdi>{note}</bdi>
          </q>
        )}
        <span className="text-muted">
          {t("by", { author })} {t("crowd", { count: headcount(crowd), attack: total(crowd, ({ attack }) => attack) })}{" "}
          {isOpen && !hasTeam && plan.site.kind === "home" && t("noTeam")}
        </span>
      </p>
      <Timetable plan={plan} clubId={clubId} />
      <div className="flex flex-wrap items-center gap-3 p-3 empty:hidden sm:px-4">
        {isOpen && own && <Answer plan={plan} part={own} />}
        {reportId && (
          <ButtonLink href={`/world/movements/reports/${reportId}`} variant="secondary" icon="book">
            {t("report")}
          </ButtonLink>
        )}
        {isOpen && may(alliance.role, "planAttacks") && (
          <div className="flex flex-wrap gap-3 sm:ml-auto">
            <ReviseDialog plan={plan} />
            <CallOff plan={plan} />
          </div>
        )}
      </div>
    </Panel>
  );
}
