import { useFormatter, useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { Explain } from "@/components/ui/explain";
import { Meter } from "@/components/ui/meter";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Segmented } from "@/components/ui/segmented";
import type { Kit } from "@/lib/clubs/rules/kit";
import { MINIMAL, QUALITY } from "@/lib/training/rules/balance";
import { progressAt, qualityOf, type QualityParts } from "@/lib/training/rules/quality";
import { Absentees, Attendees } from "./report-roll";

function Quality({ parts }: { parts: QualityParts }): ReactNode {
  const t = useTranslations("training.report");
  const quality = qualityOf(parts);
  return (
    <>
      <h3 className="eyebrow flex items-center gap-2 text-clay">
        {t("quality")}
        <Explain text={t("qualityText", { factor: progressAt(quality) })} className="font-sans text-xl text-ink">
          {Math.round(quality)}
        </Explain>
      </h3>
      <ul className="mb-3 text-sm">
        {(Object.keys(QUALITY.shares) as (keyof QualityParts)[]).map((name) => (
          <li key={name} className="grid grid-cols-[6rem_1fr_2rem] items-center gap-2">
            {t(`parts.${name}`)}
            <Meter label={t(`parts.${name}`)} value={Math.round(parts[name])} />
            <Explain text={t("share", { share: QUALITY.shares[name] })} className="font-extrabold">
              {Math.round(parts[name])}
            </Explain>
          </li>
        ))}
      </ul>
    </>
  );
}

const NIGHTS = ["tuesday", "thursday"] as const;

/** The last week's sessions, and a way back through those before. Nothing until one has been held. */
export function ReportPanel({ kit }: { kit: Kit }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const [weeksAgo, setWeeksAgo] = useState(0);
  const [night, setNight] = useState<(typeof NIGHTS)[number]>("tuesday");
  const ago = NIGHTS.length * weeksAgo + Number(night === "tuesday");
  const { data } = useGameQuery("training.report", { ago }, { keepPrevious: true });
  const hasOlderWeek = useGameQuery("training.report", { ago: NIGHTS.length * weeksAgo + 1 }).data?.hasOlder;
  if (!data?.session) return null;
  const { date, plan, minimal, isRaining, trained, quality, familiarity, present, absent } = data.session;
  const day = format.dateTime(new Date(date), { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" });
  const summary = t("training.report.summary", {
    blocks: format.list(plan.blocks.map((block) => t(`training.blocks.${block}.name`))),
    intensity: t(`training.intensities.${plan.intensity}.name`).toLowerCase(),
    formation: trained.formation,
    before: Math.round(familiarity.before),
    after: Math.round(familiarity.after),
  });
  const turn = (label: "older" | "newer", by: number): ReactNode => (
    <Button
      variant="secondary"
      size="sm"
      onClick={() => {
        setNight("tuesday");
        setWeeksAgo(weeksAgo + by);
      }}
    >
      {t(`ui.${label}`)}
    </Button>
  );
  return (
    <Panel
      title={t("training.report.title")}
      icon="ball"
      className="mb-5"
      action={
        <span className="flex gap-2">
          {hasOlderWeek && turn("older", 1)}
          {weeksAgo > 0 && turn("newer", -1)}
        </span>
      }
    >
      <Segmented
        hideLabel
        label={t("training.report.day")}
        value={night}
        options={NIGHTS.map((value) => ({ value, label: t(`training.days.${value}`) }))}
        onChange={setNight}
        className="mb-3"
      />
      <p className="mb-3" suppressHydrationWarning>
        <strong className="inline-block first-letter:uppercase" suppressHydrationWarning>
          {day}.
        </strong>{" "}
        {isRaining && t("training.report.rain")} {!minimal && summary}
      </p>
      {minimal && (
        <Notice tone="clay" className="mb-3">
          {t("training.report.minimal", { few: MINIMAL.upTo })}
        </Notice>
      )}
      <div className="grid gap-x-8 gap-y-3 lg:grid-cols-[20rem_1fr]">
        <div>
          <Quality parts={quality} />
          <h3 className="eyebrow text-clay">{t("training.report.absent")}</h3>
          <Absentees absent={absent} kit={kit} />
        </div>
        <div>
          <h3 className="eyebrow font-sans text-clay">{t("training.report.present", { count: present.length })}</h3>
          <Attendees present={present} kit={kit} />
        </div>
      </div>
    </Panel>
  );
}
