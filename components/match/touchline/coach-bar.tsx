import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Segmented } from "@/components/ui/segmented";
import { sectorAt, SECTORS, SHOUTS } from "@/lib/match/rules/touchline";
import { CallButton, type TouchlineProps } from "./call-button";

/** Where the coach stands, and what he can shout to those near enough to hear. */
export function CoachBar({ children, ...props }: TouchlineProps & { children: ReactNode }): ReactNode {
  const t = useTranslations("match.touchline");
  const { x, sector, shout: heeded } = props.screen.touchline;
  const shoutTo = t("shoutTo", { sector: sectorAt(x) });
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
      <span aria-hidden className="text-sm font-extrabold">
        {t("stand")}
      </span>
      <Segmented
        label={t("stand")}
        hideLabel
        value={sector}
        options={SECTORS.map((value) => ({ value, label: t(`sectors.${value}`) }))}
        onChange={(chosen) => props.director.call({ type: "walk", sector: chosen })}
        className="max-sm:w-full [&>div]:flex"
      />
      <div role="group" aria-label={shoutTo} className="flex flex-wrap items-center gap-2 max-sm:w-full lg:ml-auto">
        <span aria-hidden className="text-sm font-extrabold max-sm:w-full">
          {shoutTo}
        </span>
        {SHOUTS.map((shout) => (
          <CallButton
            key={shout}
            {...props}
            call={{ type: "shout", shout }}
            help={t(`shouts.${shout}.help`)}
            isRunning={heeded?.shout === shout}
          >
            {t(`shouts.${shout}.name`)}
          </CallButton>
        ))}
      </div>
      {children}
    </div>
  );
}
