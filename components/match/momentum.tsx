import { useTranslations } from "next-intl";
import { memo, type ReactNode } from "react";
import { kitColourHex } from "@/components/art/palette";
import { Explain } from "@/components/ui/explain";
import { Panel } from "@/components/ui/panel";
import type { MatchEvent } from "@/lib/match/rules/events";
import { MOMENTUM_MINUTES, momentumOf } from "@/lib/match/rules/momentum";
import type { Strips } from "@/lib/match/rules/strips";
import { Mark } from "./mark";
import { goalsOf, type Teams } from "./match-state";

const FULL_MATCH = 90 / MOMENTUM_MINUTES;

interface MomentumProps {
  teams: Teams;
  strips: Strips;
  events: readonly MatchEvent[];
}

/** Who is on top, spell by spell: the hosts above the line and the visitors below. */
export const Momentum = memo(function Momentum({ teams, strips, events }: MomentumProps): ReactNode {
  const t = useTranslations("match.momentum");
  const spells = momentumOf(events, Math.max(1, ...events.map(({ minute }) => minute)));
  const columns = Array.from({ length: Math.max(FULL_MATCH, spells.length) }, (_, at) => spells[at] ?? 0);
  const minutesOnTop = (sign: number): number => spells.filter((value) => value * sign > 0).length * MOMENTUM_MINUTES;
  const summary = t("summary", {
    home: teams.home.name,
    away: teams.away.name,
    homeMinutes: minutesOnTop(1),
    awayMinutes: minutesOnTop(-1),
  });
  return (
    <Panel title={<Explain text={t("help", { minutes: MOMENTUM_MINUTES })}>{t("title")}</Explain>} icon="flag">
      <p aria-hidden className="text-xs font-extrabold">
        {teams.home.name}
      </p>
      <div role="img" aria-label={summary} className="relative flex h-28 gap-px">
        <span className="absolute inset-x-0 top-1/2 border-t border-edge" />
        {columns.map((value, at) => {
          const side = value > 0 ? "home" : "away";
          const goals = goalsOf(events).filter(({ minute }) => Math.floor((minute - 1) / MOMENTUM_MINUTES) === at);
          return (
            <span
              key={at}
              className="relative min-w-0 flex-1 nth-[17]:border-l nth-[17]:border-dashed nth-[17]:border-muted"
            >
              {value !== 0 && (
                <span
                  className="absolute inset-x-0 border border-edge"
                  style={{
                    [value > 0 ? "bottom" : "top"]: "50%",
                    height: `${Math.abs(value) * 42}%`,
                    background: kitColourHex(strips[side].outfield.primary),
                  }}
                />
              )}
              {goals.map((goal) => (
                <span
                  key={goal.tick}
                  className={`absolute left-1/2 z-10 flex -translate-x-1/2 ${goal.side === "home" ? "top-0" : "bottom-0"}`}
                >
                  <Mark event={goal} />
                </span>
              ))}
            </span>
          );
        })}
      </div>
      <p aria-hidden className="flex justify-between text-xs font-extrabold">
        {teams.away.name} <span className="text-muted">{columns.length * MOMENTUM_MINUTES}′</span>
      </p>
    </Panel>
  );
});
