import { useTranslations } from "next-intl";
import { useRouter, useSearchParams } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { draftInAddress, draftOf, isLegible, troopsIn, type Draft } from "@/components/supporters/draft";
import { TroopPicker } from "@/components/supporters/troop-picker";
import { useOwnKit } from "@/components/supporters/views";
import { ArenaNotice } from "@/components/truce/arena-notice";
import { AttackNotice } from "@/components/truce/attack-notice";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { useNow } from "@/components/ui/use-now";
import { SECOND } from "@/lib/platform/rules/time";
import { RECALL_WITHIN, SMALLEST_AWAY_DAY } from "@/lib/world/rules/marches/balance";
import { journeyTime } from "@/lib/world/rules/marches/travel";
import { headcount, shortfall } from "@/lib/world/rules/supporters/troops";
import { calculatorAddress } from "./calculator-address";
import { SendSummary } from "./send-summary";
import type { Route } from "./views";

/** Why it would be refused, in the server's own words. */
function useObjection(route: Route, draft: Draft): string | undefined {
  const [t, now] = [useTranslations("march"), useNow()];
  const { refusal, atHome, mission } = route;
  // The code vouches for its key and parameters, as it does on the server.
  const translate = useTranslations() as unknown as (key: string, values: object) => string;
  const troops = troopsIn(draft);
  const lacking = shortfall(troops, atHome);
  if (refusal) return translate(refusal.code.replace(".", ".errors."), refusal.params);
  if (!isLegible(draft)) return t("send.illegible");
  if (lacking) return t("errors.notAtHome", lacking);
  if (mission === "attack" && headcount(troops) < SMALLEST_AWAY_DAY)
    return t("errors.tooFew", { min: SMALLEST_AWAY_DAY });
  if (headcount(troops) === 0) return t("errors.nobody");
  const arrivesAt = (now ?? 0) + journeyTime(route.from, route.to, troops) / route.worldSpeed;
  const holiday = route.holidays.find(({ startsAt, endsAt }) => startsAt <= arrivesAt && arrivesAt < endsAt);
  return holiday && translate("holiday.errors.wouldArriveLate", holiday);
}

function Warnings({ route: { mission, to, refusal, noMatchUntil } }: { route: Route }): ReactNode {
  const t = useTranslations("march.send");
  if (mission !== "attack" || refusal) return null;
  return (
    <>
      {to.clubId !== null && <AttackNotice clubId={to.clubId} place={to.kind === "home" ? "home" : "other"} />}
      {to.kind === "arena" && <ArenaNotice />}
      {noMatchUntil !== null && (
        <Notice>{t.rich("noMatch", { time: () => <Countdown until={noMatchUntil} /> })}</Notice>
      )}
    </>
  );
}

export function SendForm({ route, isStale }: { route: Route; isStale: boolean }): ReactNode {
  const [t, router, params, kit] = [useTranslations("march.send"), useRouter(), useSearchParams(), useOwnKit()];
  const [draft, setDraft] = useState(() => draftInAddress(params));
  const send = useCommand("march.send", { refreshes: ["march", "supporters", "truce"] });
  const { from, to, mission, atHome } = route;
  const [troops, objection] = [troopsIn(draft), useObjection(route, draft)];
  const isBusy = send.isPending || send.isSuccess || isStale;

  function submit(): void {
    if (objection || isBusy) return;
    const onSuccess = (): void => router.push("/world/movements");
    send.mutate({ fromSiteId: from.id, toSiteId: to.id, mission, troops }, { onSuccess });
  }

  const everyone = headcount(atHome) > 0 && (
    <Button variant="secondary" size="sm" onClick={() => setDraft(draftOf(atHome))}>
      {t("everyone")}
    </Button>
  );
  return (
    <Form onSubmit={submit} className="grid items-start gap-4 lg:grid-cols-[1fr_22rem]">
      <Panel title={t("who")} icon="megaphone" action={everyone}>
        <TroopPicker draft={draft} onChange={setDraft} available={atHome} kit={kit} />
        {headcount(atHome) === 0 && (
          <EmptyState
            icon="megaphone"
            title={t("empty.title")}
            action={<ButtonLink href="/world/supporters">{t("empty.action")}</ButtonLink>}
          >
            {t("empty.text")}
          </EmptyState>
        )}
      </Panel>
      <Panel title={t("journey")} icon="clock">
        <div className="flex flex-col gap-3">
          <SendSummary route={route} troops={troops} />
          <Warnings route={route} />
          <ErrorNotice>{send.error?.message}</ErrorNotice>
          <Button type="submit" size="lg" icon="flag" className="w-full" busy={isBusy} reason={!isBusy && objection}>
            {t(`submit.${mission}`)}
          </Button>
          <p className="text-sm text-muted">{t("recallable", { seconds: RECALL_WITHIN / SECOND })}</p>
          {mission === "attack" && (
            <Link
              href={calculatorAddress({ attackers: troops, isWar: route.bonus > 0 })}
              className="link self-start text-sm"
            >
              {t("tryFirst")}
            </Link>
          )}
        </div>
      </Panel>
    </Form>
  );
}
