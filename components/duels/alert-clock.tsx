import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ALERT_TIME } from "@/lib/duels/rules/play/balance";
import { SECOND } from "@/lib/platform/rules/time";

/** The fourth official's board: the seconds left to take control, over a row of bulbs that go out. */
export function AlertClock({ seconds }: { seconds: number }): ReactNode {
  const t = useTranslations("duel.alert");
  return (
    <span
      role="timer"
      aria-live="off"
      aria-label={t("seconds", { seconds })}
      className="flex shrink-0 flex-col items-center gap-1 rounded-sm border-2 border-cream/40 bg-night px-2 pb-2"
    >
      <span aria-hidden className="font-display text-5xl leading-none text-sun">
        {seconds}
      </span>
      <span aria-hidden className="flex gap-px">
        {Array.from({ length: ALERT_TIME / SECOND }, (_, bulb) => (
          <span key={bulb} className={clsx("size-1", bulb < seconds ? "bg-sun" : "bg-cream/20")} />
        ))}
      </span>
    </span>
  );
}
