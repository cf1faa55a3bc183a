import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Explain } from "@/components/ui/explain";
import { HOUR } from "@/lib/platform/rules/time";
import {
  BASE_DEFENCE,
  STADIUM_BONUS_A_LEVEL,
  VOICES_BACK_AFTER,
  VOICES_REGAINED,
} from "@/lib/world/rules/marches/balance";
import type { Working } from "@/lib/world/rules/marches/stands";

const FIGURES = { aLevel: STADIUM_BONUS_A_LEVEL, hours: VOICES_BACK_AFTER / HOUR };

export type Side = Working["winner"];
type Line =
  | "baseAttack"
  | "bonus"
  | "attack"
  | "onFoot"
  | "baseDefence"
  | "neighbours"
  | "stadium"
  | "cancelled"
  | "defence"
  | "lose"
  | "regain";

/** How one side's strength and losses were worked out, line by line. */
export function SideWorking({ working, side }: { working: Working; side: Side }): ReactNode {
  const [t, format] = [useTranslations("march.working"), useFormatter()];
  const figure = (value: number): string => format.number(value, { maximumFractionDigits: 1 });
  const share = (value: number): string => format.number(value, { style: "percent", maximumFractionDigits: 1 });
  const { baseAttack, attack, levelsCancelled } = working;
  const strength: [Line, string | false][] =
    side === "attackers"
      ? [
          ["baseAttack", figure(baseAttack)],
          ["onFoot", share(working.onFoot)],
          ["bonus", `+${figure(attack - baseAttack)}`],
          ["attack", figure(attack)],
        ]
      : [
          ["baseDefence", figure(working.baseDefence)],
          ["neighbours", `+${BASE_DEFENCE}`],
          ["cancelled", levelsCancelled > 0 && figure(levelsCancelled)],
          ["stadium", `+${share(working.stadiumBonus)}`],
          ["defence", figure(working.defence)],
        ];
  const losses: [Line, string][] = [
    ["lose", share(working[`${side}Lose`])],
    ["regain", share(VOICES_REGAINED[working.winner === side ? "stronger" : "weaker"])],
  ];
  return (
    <dl className="px-3 py-2 text-sm sm:px-4">
      {[...strength, ...losses].map(
        ([line, value]) =>
          value && (
            <div
              key={line}
              data-total={line === "attack" || line === "defence"}
              className={clsx(
                "flex items-center justify-between gap-3",
                "data-[total=true]:my-1 data-[total=true]:border-y data-[total=true]:py-1 data-[total=true]:text-base data-[total=true]:font-extrabold",
              )}
            >
              <dt>{t(line)}</dt>
              <dd className="shrink-0 font-extrabold">
                <Explain text={t(`${line}Explained`, FIGURES)} className="justify-end">
                  {value}
                </Explain>
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** The two strengths against each other, as a tug of war. */
export function Verdict({ working: { attack, defence, winner } }: { working: Working }): ReactNode {
  const [t, format] = [useTranslations("march.working"), useFormatter()];
  return (
    <div className="mown px-3 py-3 text-center sm:px-4">
      <p className="font-display text-3xl leading-none">{t(`won.${winner}`)}</p>
      <p className="mt-2 flex items-center gap-3 font-extrabold">
        <span>
          <span className="eyebrow block">{t("attack")}</span> {format.number(Math.round(attack))}
        </span>
        <span aria-hidden className="h-5 grow rounded-xs border-2 border-night bg-cream">
          <span
            className="block h-full border-r-2 border-night bg-tile"
            style={{ width: `${(100 * attack) / (attack + defence)}%` }}
          />
        </span>{" "}
        <span>
          <span className="eyebrow block">{t("defence")}</span> {format.number(Math.round(defence))}
        </span>
      </p>
    </div>
  );
}
