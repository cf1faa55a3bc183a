import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { SelectField } from "@/components/ui/field";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { LocalTime } from "@/components/ui/time";
import { useNow } from "@/components/ui/use-now";
import { HOLIDAY_DAYS, HOLIDAY_EVERY, HOLIDAY_NOTICE } from "@/lib/duels/rules/holiday/balance";
import type { View } from "@/lib/game/types";
import { DAY } from "@/lib/platform/rules/time";

const LENGTHS = Array.from({ length: HOLIDAY_DAYS.max - HOLIDAY_DAYS.min + 1 }, (_, more) => HOLIDAY_DAYS.min + more);
const A_WEEK = 7;

export function HolidayDates(dates: { startsAt: number; endsAt: number }): ReactNode {
  const t = useTranslations("holiday");
  return (
    <dl className="grid w-full grid-cols-2 rounded-sm border-2 border-dashed border-edge/50 bg-paper">
      {(["startsAt", "endsAt"] as const).map((end) => (
        <div key={end} className="border-dashed border-edge/50 p-3 last:border-l-2">
          <dt className="eyebrow text-clay">{t(end)}</dt>
          <dd className="font-extrabold">
            <LocalTime at={dates[end]} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function HolidayForm({ view }: { view: View<"holiday.mine"> }): ReactNode {
  const t = useTranslations("holiday");
  const [days, setDays] = useState(A_WEEK);
  const declare = useCommand("holiday.declare");
  const { declareFrom, worldSpeed } = view;
  const now = useNow() ?? 0;
  const startsAt = Math.max(view.wouldStartAt, Math.max(now, declareFrom ?? 0) + HOLIDAY_NOTICE / worldSpeed);
  const endsAt = startsAt + (days * DAY) / worldSpeed;
  const refusal =
    declareFrom !== null && now < declareFrom && t.rich("declareFrom", { when: () => <LocalTime at={declareFrom} /> });
  return (
    <div className="flex flex-col items-start gap-4">
      <SelectField
        label={t("length")}
        hint={worldSpeed !== 1 && t("speed", { worldSpeed })}
        value={days}
        onChange={(event) => setDays(Number(event.target.value))}
        className="min-w-40"
      >
        {LENGTHS.map((length) => (
          <option key={length} value={length}>
            {t("days", { days: length })}
          </option>
        ))}
      </SelectField>
      <HolidayDates startsAt={startsAt} endsAt={endsAt} />
      {view.isHeldByAttack && <Notice icon="warning">{t("heldByAttack")}</Notice>}
      <ErrorNotice>{declare.error?.message}</ErrorNotice>
      <Confirm
        trigger={
          <Button busy={declare.isPending} reason={refusal}>
            {t("declare.button")}
          </Button>
        }
        title={t("declare.title", { days })}
        description={t.rich("declare.text", {
          from: () => <LocalTime at={startsAt} />,
          until: () => <LocalTime at={endsAt} />,
          every: HOLIDAY_EVERY / DAY,
        })}
        confirmLabel={t("declare.button")}
        onConfirm={() => declare.mutate({ days })}
      />
    </div>
  );
}
