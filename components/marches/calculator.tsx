"use client";

import { useTranslations } from "next-intl";
import { useSearchParams } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { draftInAddress, draftOf, troopsIn } from "@/components/supporters/draft";
import { TroopPicker } from "@/components/supporters/troop-picker";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { SelectField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { Segmented } from "@/components/ui/segmented";
import { WAR_BONUS } from "@/lib/alliances/rules/balance";
import { LOOT_SHARES } from "@/lib/duels/rules/play/balance";
import { MAX_LEVEL } from "@/lib/ground/rules/balance";
import { contest, type Contest } from "@/lib/world/rules/marches/stands";
import { carryOf, headcount, together, worthOf, type Troops } from "@/lib/world/rules/supporters/troops";
import { HOSTS_PREFIX } from "./calculator-address";
import { Losses } from "./losses";
import { SideWorking, Verdict } from "./working";

const LEVELS = Array.from({ length: MAX_LEVEL + 1 }, (_, level) => level);

function Outcome({ stands }: { stands: Contest<{ troops: Troops }, { troops: Troops }> }): ReactNode {
  const t = useTranslations("march");
  const carry = carryOf(together(stands.attackers.map(({ left }) => left)));
  const cost = worthOf(together(stands.attackers.map(({ gone }) => gone)));
  const verdict = cost === 0 ? "free" : carry > cost ? "canPay" : "cannotPay";
  return (
    <Panel flush className="overflow-hidden">
      <div role="status">
        <Verdict working={stands.working} />
      </div>
      <p className="border-b-2 border-edge bg-ochre-soft px-3 py-2 text-sm font-semibold sm:px-4">
        {t(`calculator.${verdict}`, { carry, cost, pool: Math.ceil(cost / LOOT_SHARES[2]) })}
      </p>
      <div className="grid max-lg:divide-y-2 lg:grid-cols-2 lg:divide-x-2">
        {(["attackers", "defenders"] as const).map((side) => (
          <div key={side} className="min-w-0">
            <h2 className="px-3 pt-2 text-2xl sm:px-4">{t(`sides.${side}`)}</h2>
            <SideWorking working={stands.working} side={side} />
            {stands[side].map((party) => (
              <Losses key={side} label={t(`sides.${side}`)} party={party} />
            ))}
          </div>
        ))}
      </div>
    </Panel>
  );
}

/** The contest in the stands, by the same function that the server calls. */
export function Calculator(): ReactNode {
  const [t, params] = [useTranslations("march.calculator"), useSearchParams()];
  const { data: camp } = useGameQuery("supporters.mine");
  const [visitors, setVisitors] = useState(() => draftInAddress(params));
  const [hosts, setHosts] = useState(() => draftInAddress(params, HOSTS_PREFIX));
  const [stadium, setStadium] = useState(LEVELS.find((level) => String(level) === params.get("stadium")) ?? 1);
  const [bonus, setBonus] = useState(params.get("war") === "true" ? WAR_BONUS : 0);
  const attackers = [{ troops: troopsIn(visitors), bonus }];
  const ownVisitors = camp && headcount(camp.atHome) > 0 && (
    <Button variant="secondary" size="sm" onClick={() => setVisitors(draftOf(camp.atHome))}>
      {t("mine")}
    </Button>
  );
  const ownHosts = camp && (
    <Button
      variant="secondary"
      size="sm"
      onClick={() => {
        setHosts(draftOf(together([camp.atHome, ...camp.guests.map(({ troops }) => troops)])));
        setStadium(camp.stadium);
      }}
    >
      {t("myGround")}
    </Button>
  );
  return (
    <>
      <PageHeader eyebrow={t("eyebrow")} title={t("title")} lead={t("lead")} />
      <Form onSubmit={() => undefined} className="mb-4 grid gap-4 lg:grid-cols-2">
        <Panel title={t("visitors")} icon="megaphone" action={ownVisitors}>
          <TroopPicker draft={visitors} onChange={setVisitors} />
          <Segmented
            label={t("diplomacy")}
            className="mt-3"
            value={bonus}
            options={[0, WAR_BONUS].map((value) => ({
              value,
              label: t(value > 0 ? "war" : "neutral", { bonus: value }),
            }))}
            onChange={setBonus}
          />
        </Panel>
        <Panel title={t("hosts")} icon="shield" action={ownHosts}>
          <TroopPicker draft={hosts} onChange={setHosts} />
          <SelectField
            label={t("stadium")}
            className="mt-3"
            value={stadium}
            onChange={(event) => setStadium(Number(event.target.value))}
          >
            {LEVELS.map((level) => (
              <option key={level} value={level}>
                {t("level", { level })}
              </option>
            ))}
          </SelectField>
        </Panel>
      </Form>
      {headcount(troopsIn(visitors)) > 0 ? (
        <Outcome stands={contest({ attackers, defenders: [{ troops: troopsIn(hosts) }], stadium })} />
      ) : (
        <Panel>
          <EmptyState icon="clash" title={t("empty.title")}>
            {t("empty.text")}
          </EmptyState>
        </Panel>
      )}
    </>
  );
}
