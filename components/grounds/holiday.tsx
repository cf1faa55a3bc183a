"use client";

import { useTranslations } from "next-intl";
import { useMemo, type ReactNode } from "react";
import { drawBeach } from "@/components/art/draw/outings";
import { PixelImage } from "@/components/art/pixel-image";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { Icon } from "@/components/ui/icon";
import { Loaded } from "@/components/ui/loaded";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { Countdown, LocalTime } from "@/components/ui/time";
import { toastError } from "@/components/ui/toast";
import { useNow } from "@/components/ui/use-now";
import type { Kit } from "@/lib/clubs/rules/kit";
import { HOLIDAY_DAYS, HOLIDAY_EVERY, HOLIDAY_NOTICE, WAIT_AFTER_CALLING_OFF } from "@/lib/duels/rules/holiday/balance";
import type { View } from "@/lib/game/types";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import { HolidayDates, HolidayForm } from "./holiday-form";

type Taken = NonNullable<View<"holiday.mine">["holiday"]>;

const RULES = [
  ["frozen", "clock"],
  ["peace", "flag"],
  ["home", "person"],
  ["notice", "warning"],
  ["once", "book"],
] as const;

const FIGURES = {
  ...HOLIDAY_DAYS,
  notice: HOLIDAY_NOTICE / HOUR,
  every: HOLIDAY_EVERY / DAY,
  wait: WAIT_AFTER_CALLING_OFF / DAY,
};

function Booked({ holiday }: { holiday: Taken }): ReactNode {
  const t = useTranslations("holiday");
  const isAway = holiday.stage === "away";
  const end = useCommand(isAway ? "holiday.return" : "holiday.callOff");
  const mustStay = (useNow() ?? holiday.startsAt) < holiday.returnFrom && isAway;
  const words = isAway ? "return" : "callOff";
  return (
    <div className="flex flex-col items-start gap-4">
      <p className="font-display text-3xl">
        {t.rich(isAway ? "endsIn" : "beginsIn", {
          wait: () => <Countdown until={isAway ? holiday.endsAt : holiday.startsAt} />,
        })}
      </p>
      <HolidayDates {...holiday} />
      <Confirm
        trigger={
          <Button
            variant="secondary"
            busy={end.isPending}
            reason={mustStay && t.rich("returnFrom", { when: () => <LocalTime at={holiday.returnFrom} /> })}
          >
            {t(`${words}.button`)}
          </Button>
        }
        title={t(`${words}.title`)}
        description={t(`${words}.text`, FIGURES)}
        confirmLabel={t(`${words}.button`)}
        onConfirm={() => end.mutate({}, { onError: toastError })}
      />
    </div>
  );
}

export function Holiday({ kit }: { kit: Kit }): ReactNode {
  const t = useTranslations("holiday");
  const query = useGameQuery("holiday.mine");
  const beach = useMemo(() => drawBeach(kit), [kit]);
  return (
    <>
      <PageHeader title={t("title")} lead={t("lead", FIGURES)} />
      <div className="grid items-start gap-5 md:grid-cols-2">
        <Loaded query={query}>
          {(view) => (
            <Panel title={t(`stages.${view.holiday?.stage ?? "none"}`)} icon="clock">
              {view.holiday ? <Booked holiday={view.holiday} /> : <HolidayForm view={view} />}
            </Panel>
          )}
        </Loaded>
        <Panel title={t("rulesTitle")} icon="book">
          <div className="sticker mx-auto mt-1 mb-4 w-fit rotate-1 overflow-hidden">
            <PixelImage pixels={beach} scale={4} />
          </div>
          <ul className="flex flex-col gap-2 text-sm">
            {RULES.map(([rule, icon]) => (
              <li key={rule} className="flex items-baseline gap-2.5">
                <Icon name={icon} className="text-clay" />
                {t(`rules.${rule}`, FIGURES)}
              </li>
            ))}
          </ul>
        </Panel>
      </div>
    </>
  );
}
