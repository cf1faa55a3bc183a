"use client";

import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Badge } from "@/components/ui/badge";
import { Explain } from "@/components/ui/explain";
import { Loaded } from "@/components/ui/loaded";
import { Meter } from "@/components/ui/meter";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { DAY, MINUTE } from "@/lib/platform/rules/time";
import { ACTIVE_WITHIN, BLOC_WARNING, DOMINATES_FROM, PHASES, type Judged } from "@/lib/rankings/rules/life";
import { CountedAt } from "./counted-at";

const MARKS = {
  early: { tone: "neutral", icon: "clock" },
  low: { tone: "ochre", icon: "down" },
  met: { tone: "pine", icon: "check" },
  high: { tone: "clay", icon: "plus" },
} as const;

function Phases({ phase }: { phase: string }): ReactNode {
  const t = useTranslations("life");
  return (
    <ol aria-label={t("phases")} className="grid grid-cols-2 gap-1.5 sm:grid-cols-5">
      {PHASES.map(({ name, from }, index) => {
        const next = PHASES[index + 1];
        return (
          <li
            key={name}
            aria-current={name === phase ? "step" : undefined}
            className={clsx("px-2 py-1.5 max-sm:last:col-span-2", name === phase ? "sticker mown" : "sticker-gap")}
          >
            <span className="block font-display text-xl leading-none">{t(`phase.${name}`)}</span>
            <span className="text-xs font-bold">
              {next ? t("days", { from, to: next.from - 1 }) : t("on", { from })}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

function Figure({ figure, children }: { figure: Judged; children?: ReactNode }): ReactNode {
  const t = useTranslations("life");
  const { name, value, target, next, verdict } = figure;
  const label = t(`figures.${name}.name`);
  const aim = ({ from, least, most }: Judged["target"]): string =>
    most === undefined ? t("atLeast", { least, from }) : t("between", { least, most, from });
  return (
    <li className="flex flex-col gap-1.5 rounded-sm border-2 border-line p-3">
      <h3 className="font-sans text-sm font-extrabold">
        <Explain text={t(`figures.${name}.explained`, { days: ACTIVE_WITHIN / DAY, share: DOMINATES_FROM })}>
          {label}
        </Explain>
      </h3>
      <p className="flex flex-wrap items-center justify-between gap-2">
        <span className="text-3xl leading-none font-black">
          {t(name === "allied" ? "percent" : "count", { value })}
        </span>{" "}
        <Badge {...MARKS[verdict]}>{t(`verdict.${verdict}`)}</Badge>
      </p>
      <Meter label={label} value={value} max={Math.max(value, target.most ?? 100)} tone={MARKS[verdict].tone} />
      <p className="text-sm text-muted">
        {t("target")} {aim(target)} {next && aim(next)} {children}
      </p>
    </li>
  );
}

export function WorldLife(): ReactNode {
  const t = useTranslations("life");
  return (
    <Panel title={t("title")} icon="globe">
      <Loaded query={useGameQuery("operator.worldLife", undefined, { everyMs: MINUTE })}>
        {({ day, phase, people, figures, dominant, warsWithComputers, bloc, countedAt }) => (
          <div className="flex flex-col gap-4">
            <p>
              {t("lead", { day, people })}
              <CountedAt at={countedAt} what="all" />
            </p>
            <Phases phase={phase} />
            <ul className="grid gap-3 sm:grid-cols-2 xl:grid-cols-4">
              {figures.map((figure) => (
                <Figure key={figure.name} figure={figure}>
                  {figure.name === "wars" && t("withComputers", { count: warsWithComputers })}
                  {figure.name === "dominating" &&
                    dominant.map(({ id, name, share }) => (
                      <span key={id} className="block">
                        <bdi className="font-bold text-ink">{name}</bdi> {t("percent", { value: share })}
                      </span>
                    ))}
                </Figure>
              ))}
            </ul>
            <Notice tone={bloc?.isWarning ? "clay" : "pine"} icon={bloc?.isWarning ? "warning" : "scales"}>
              {bloc && t("bloc", { alliance: bloc.name, share: bloc.share, people: bloc.people })}{" "}
              {t(!bloc ? "noBloc" : bloc.isWarning ? "blocWarning" : "blocFine", { line: BLOC_WARNING })}
            </Notice>
          </div>
        )}
      </Loaded>
    </Panel>
  );
}
