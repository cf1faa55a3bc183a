"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Columns } from "@/components/alliance/columns";
import { Crest } from "@/components/art/crest";
import { useGameQuery } from "@/components/data/use-game-query";
import { ComputerBadge } from "@/components/ui/badge";
import { Loaded } from "@/components/ui/loaded";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { LocalTime } from "@/components/ui/time";
import type { View } from "@/lib/game/types";
import { DAY } from "@/lib/platform/rules/time";
import { REPUTATION } from "@/lib/trading/rules/market/balance";
import { ClubSearch } from "./club-search";
import { Dealer, OutcomeBadge } from "./marks";
import { NameScale } from "./name-scale";
import { OfferDialog } from "./offer-form";
import { Sanctions } from "./sanctions";
import { useAmountWords } from "./use-words";

const FIGURES = {
  days: REPUTATION.fadesOver / DAY,
  value: REPUTATION.valueOfAPoint,
  most: REPUTATION.mostFromOnePartner,
};

function Wrongs({ wrongs }: Pick<View<"market.reputation">, "wrongs">): ReactNode {
  const [t, words] = [useTranslations("market.reputation"), useAmountWords()];
  return (
    <Panel title={t("wrongs")} icon="snatch">
      {wrongs.length === 0 ? (
        <p className="text-muted">{t("clean", FIGURES)}</p>
      ) : (
        <ul aria-label={t("wrongs")} className="grid grid-cols-1 gap-3">
          {wrongs.map(({ id, outcome, victim, loss, resource, at, fadesAt }) => (
            <li key={id} className="flex flex-wrap items-center gap-x-2">
              <OutcomeBadge outcome={outcome} />{" "}
              {t.rich("wrong", { loss: words(loss, resource), victim: () => <Dealer club={victim} /> })}
              <p className="w-full text-sm text-muted">
                {t.rich("fades", { at: () => <LocalTime at={at} />, until: () => <LocalTime at={fadesAt} /> })}
              </p>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

export function ReputationPage({ clubId, isOwn }: { clubId: string; isOwn: boolean }): ReactNode {
  const t = useTranslations("market.reputation");
  const own = useGameQuery("market.mine", undefined, { enabled: !isOwn }).data;
  const margin = (
    <>
      <Panel title={t("others")} icon="search">
        <ClubSearch>{(found) => <Dealer {...found} />}</ClubSearch>
      </Panel>
      <Panel title={t("how.title")}>
        <ul className="grid list-disc gap-1 pl-5 text-sm">
          {(["value", "partners", "fading", "computers"] as const).map((line) => (
            <li key={line}>{t(`how.${line}`, FIGURES)}</li>
          ))}
        </ul>
      </Panel>
    </>
  );
  return (
    <Loaded query={useGameQuery("market.reputation", { clubId })}>
      {({ club, reputation, wrongs, ...sanctions }) => (
        <>
          <PageHeader
            eyebrow={t("eyebrow")}
            title={<bdi>{club.name}</bdi>}
            art={<Crest clubId={club.id} kit={club.kit} scale={3} />}
            actions={!isOwn && own && <OfferDialog own={own} target={club} />}
          />
          <Sanctions {...sanctions} isOwn={isOwn} />
          <Columns margin={margin}>
            {club.isComputer ? (
              <Panel>
                <ComputerBadge /> {t("computer")}
              </Panel>
            ) : (
              <div className="grid grid-cols-1 gap-6">
                <Panel>
                  <NameScale reputation={reputation} />
                </Panel>
                <Wrongs wrongs={wrongs} />
              </div>
            )}
          </Columns>
        </>
      )}
    </Loaded>
  );
}
