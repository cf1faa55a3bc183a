import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useMembership } from "@/components/alliance/membership";
import { Crest } from "@/components/art/crest";
import { useGameQuery } from "@/components/data/use-game-query";
import { useRefetchAt } from "@/components/data/use-refetch-at";
import { Badge, ComputerBadge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { HelpDialog } from "./help-dialog";
import { SiteLine } from "./site-line";
import type { Threat } from "./views";

const WAVES_SHOWN = 4;

function Place({ threat, isAsked }: { threat: Threat; isAsked: boolean }): ReactNode {
  const t = useTranslations("plan.lookout");
  const { site, club, waves, ownHelp } = threat;
  const isOwnHome = site.id === useMembership().clubId;
  return (
    <li className="flex flex-col gap-2 border-b-2 border-dotted p-3 last:border-b-0 sm:px-4">
      <div className="flex flex-wrap items-center gap-3">
        <SiteLine site={site} club={club} />
        {isOwnHome ? (
          <ButtonLink href="/world/supporters" variant="secondary" icon="shield">
            {t("own")}
          </ButtonLink>
        ) : (
          <HelpDialog threat={threat} startsOpen={isAsked} />
        )}
      </div>
      <ol className="flex flex-col gap-1">
        {waves.slice(0, WAVES_SHOWN).map(({ arrivesAt, from }) => (
          <li
            key={arrivesAt}
            className="flex flex-wrap items-center gap-x-3 gap-y-1 rounded-sm bg-danger-soft px-3 py-1"
          >
            <span className="min-w-28 font-display text-2xl text-danger">
              <Countdown until={arrivesAt} />
            </span>
            {from.map((attacker) => (
              <span key={attacker.id} className="flex min-w-0 items-center gap-2 text-sm font-bold wrap-anywhere">
                <Crest clubId={attacker.id} kit={attacker.kit} />
                <bdi>{attacker.name}</bdi>
                {attacker.isComputer && <ComputerBadge />}
              </span>
            ))}
          </li>
        ))}
      </ol>
      {waves.length > WAVES_SHOWN && (
        <p className="text-sm text-muted">{t("more", { count: waves.length - WAVES_SHOWN })}</p>
      )}
      {ownHelp > 0 && (
        <Badge tone="pine" icon="check" className="self-start">
          {t("ownHelp", { count: ownHelp })}
        </Badge>
      )}
    </li>
  );
}

/** `helpId` is the place that a notice sent the member here to help. */
export function Threats({ helpId }: { helpId: string | undefined }): ReactNode {
  const t = useTranslations("plan.lookout");
  const query = useGameQuery("alliance.attacks");
  useRefetchAt(query.refetch, [query.data?.places[0]?.waves[0]?.arrivesAt]);
  return (
    <Panel title={t("attacks")} icon="warning" flush>
      <Loaded query={query}>
        {({ places }) => (
          <>
            {helpId && !places.some(({ site }) => site.id === helpId) && <Notice className="m-3">{t("passed")}</Notice>}
            {places.length === 0 ? (
              <EmptyState icon="shield" title={t("quiet")}>
                {t("quietText")}
              </EmptyState>
            ) : (
              <ul>
                {places.map((threat) => (
                  <Place key={`${threat.site.id}/${helpId}`} threat={threat} isAsked={threat.site.id === helpId} />
                ))}
              </ul>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
