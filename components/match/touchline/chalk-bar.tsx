import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Explain } from "@/components/ui/explain";
import { TICKS_PER_SECOND } from "@/lib/match/rules/pitch";
import { CHALK, CHALK_ORDERS } from "@/lib/match/rules/touchline";
import { clamp } from "@/lib/platform/rules/numbers";
import { CallButton, type TouchlineProps } from "./call-button";

function Sticks({ chalk }: { chalk: number }): ReactNode {
  return (
    <span aria-hidden className="flex h-9 items-end gap-1 rounded-xs border-2 border-edge bg-grass px-1.5 py-1">
      {Array.from({ length: CHALK.capacity }, (_, stick) => (
        <span key={stick} className="flex h-full w-1.5 items-end bg-cream/15">
          <span
            className={chalk >= stick + 1 ? "h-full w-full bg-cream" : "w-full bg-cream/50"}
            style={{ height: `${clamp(chalk - stick, 0, 1) * 100}%` }}
          />
        </span>
      ))}
    </span>
  );
}

export function ChalkBar(props: TouchlineProps): ReactNode {
  const t = useTranslations("match.touchline");
  const { chalk, orders } = props.screen.touchline;
  const { capacity, minutesAPoint, minutesAnOrder } = CHALK;
  return (
    <div role="group" aria-label={t("chalk")} className="flex grow flex-wrap items-center gap-2 lg:justify-end">
      <Explain
        plain
        text={t("chalkHelp", { capacity, minutesAPoint, minutesAnOrder })}
        className="gap-2 text-sm font-extrabold"
      >
        {t("chalkLeft", { chalk: Math.floor(chalk) })}
        <Sticks chalk={chalk} />
      </Explain>
      <div className="grid grid-cols-2 gap-2 max-sm:w-full sm:flex">
        {CHALK_ORDERS.map((order) => {
          const running = orders.find((given) => given.order === order);
          const minutes = running && Math.ceil((running.untilTick - props.screen.latestTick) / TICKS_PER_SECOND / 60);
          return (
            <CallButton
              key={order}
              {...props}
              call={{ type: "chalk", order }}
              help={t(`orders.${order}.help`)}
              isRunning={Boolean(running)}
            >
              {t(`orders.${order}.name`)}
              <span aria-hidden className="min-w-5 rounded-xs bg-night px-1 text-cream">
                {running ? `${minutes}′` : CHALK.costs[order]}
              </span>
              <span className="sr-only">
                {running ? t("minutesLeft", { minutes: minutes ?? 0 }) : t("costs", { cost: CHALK.costs[order] })}
              </span>
            </CallButton>
          );
        })}
      </div>
    </div>
  );
}
