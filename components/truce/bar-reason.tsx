import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Countdown } from "@/components/ui/time";
import type { Bar } from "@/lib/duels/rules/truce/bars";

/** The rule that forbids an attack, with its end counting down. It fits a button's `reason`. */
export function BarReason({ bar: { rule, until } }: { bar: Bar<number> }): ReactNode {
  const t = useTranslations("truce");
  return (
    <>
      {t(`errors.${rule}`, { ends: "no", hours: 0, minutes: 0, until: "" })}{" "}
      {until !== null && t.rich("notice.endsIn", { time: () => <Countdown until={until} /> })}
    </>
  );
}
