import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { PacksWaiting } from "@/components/cards/links";
import { Button } from "@/components/ui/button";
import { Explain } from "@/components/ui/explain";
import { Icon } from "@/components/ui/icon";
import { Countdown } from "@/components/ui/time";
import { POPULATION_A_LEVEL } from "@/lib/ground/rules/balance";
import { buildersAt, capacityOf, freeBuilders, levelOf, populationOf } from "@/lib/ground/rules/estate";
import { isEmpty, NO_STOCK, plus } from "@/lib/ground/rules/stock";
import { Amounts } from "./amounts";
import { useCollect } from "./use-collect";
import { useTakings } from "./use-takings";
import type { OwnGroundView } from "./views";

function CollectAll({ ground }: { ground: OwnGroundView }): ReactNode {
  const t = useTranslations("ground.collect");
  const waiting = ground.buildings.map(useTakings(ground)).reduce(plus, NO_STOCK);
  const { collect, isPending } = useCollect(ground.id);
  return (
    <Button variant={isEmpty(waiting) ? "secondary" : "sun"} busy={isPending} onClick={() => collect()}>
      <span className="whitespace-nowrap">{t("all")}</span>{" "}
      <Amounts amounts={waiting} className="text-sm max-sm:*:not-first:hidden" />
    </Button>
  );
}

/** The ground at a glance, with "collect all". `children` are further actions. */
export function GroundBar({ ground, children }: { ground: OwnGroundView; children?: ReactNode }): ReactNode {
  const t = useTranslations("ground");
  const builders = { free: freeBuilders(ground), all: buildersAt(levelOf(ground, "clubhouse")) };
  const works = ground.buildings.flatMap(({ kind, work }) => (work ? [{ kind, ...work }] : []));
  return (
    <div className="mb-3 flex flex-wrap items-center justify-between gap-x-5 gap-y-2">
      <ul className="flex flex-1 basis-72 flex-wrap items-center gap-x-4 gap-y-1 text-sm font-extrabold">
        <li>
          <Explain text={t("bar.populationText", { each: POPULATION_A_LEVEL })}>
            <Icon name="person" className="text-clay" /> {t("population", { population: populationOf(ground) })}
          </Explain>
        </li>
        <li className="max-sm:hidden">
          <Explain text={t("bar.storageText")}>{t("bar.storage", { capacity: capacityOf(ground) })}</Explain>
        </li>
        <li>
          <Explain text={t("bar.buildersText")}>
            <Icon name="hammer" className="text-clay" /> {t("bar.builders", builders)}
          </Explain>
        </li>
        <li className="empty:hidden max-sm:[[data-goal]~main_&]:hidden">
          <PacksWaiting />
        </li>
        {works.map(({ kind, endsAt }) => (
          <li key={kind} className="rounded-xs border border-current/40 bg-ochre-soft px-1.5 text-ochre">
            {t(`buildings.${kind}`)} <Countdown tight until={endsAt} />
          </li>
        ))}
      </ul>
      <div className="flex gap-2 max-sm:w-full max-sm:justify-between">
        <CollectAll ground={ground} />
        {children}
      </div>
    </div>
  );
}
