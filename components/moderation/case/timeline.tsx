import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Panel } from "@/components/ui/panel";
import { Segmented } from "@/components/ui/segmented";
import { LocalTime } from "@/components/ui/time";
import { meetingsOf } from "@/lib/fair-play/rules/scoring/meetings";
import { DAY, HOUR, MINUTE } from "@/lib/platform/rules/time";
import { Face } from "../parts";
import type { FileProps } from "./file";

const SPANS = { all: Infinity, week: 7 * DAY, day: DAY, hours: 3 * HOUR } as const;
const MARGIN = 2 * MINUTE;

const MARKS = {
  own: "h-4 min-w-1 bg-sea",
  shared: "h-4 min-w-1 bg-clay",
  handover: "size-2.5 bg-danger [clip-path:polygon(0_0,100%_0,50%_100%)]",
  transfer: "size-2 rotate-45 border border-edge bg-sun",
} as const;

/** Everyone's visits on one axis, up to the latest. */
export function Timeline({ file: { people, visits, transfers } }: FileProps): ReactNode {
  const t = useTranslations("moderation.timeline");
  const [span, setSpan] = useState<keyof typeof SPANS>("all");
  const last = Math.max(...visits.map(({ end }) => end), ...transfers.flatMap(({ times }) => times));
  const first = Math.max(last - SPANS[span], Math.min(...visits.map(({ start }) => start)));
  const margin = Math.max(MARGIN, (last - first) / 50);
  const [from, to] = [first - margin, last + margin];
  const share = (time: number): string => `${((100 * time) / (to - from)).toFixed(2)}%`;
  const lanes = people.flatMap((person) => {
    const own = visits.filter(({ accountId }) => accountId === person.accountId);
    const others = visits.filter(({ accountId }) => accountId !== person.accountId).sort((a, b) => a.start - b.start);
    const handovers = meetingsOf(own, others).handovers.filter((at) => at >= from);
    const gave = transfers
      .flatMap(({ fromId, times }) => (fromId === person.accountId ? times : []))
      .filter((at) => at >= from);
    return own.length === 0 ? [] : { person, handovers, gave, shown: own.filter(({ end }) => end >= from) };
  });
  const options = (Object.keys(SPANS) as (typeof span)[]).map((value) => ({ value, label: t(`spans.${value}`) }));
  return (
    <Panel
      title={t("title")}
      icon="clock"
      action={<Segmented label={t("span")} hideLabel value={span} options={options} onChange={setSpan} />}
    >
      <ul className="flex flex-col gap-1">
        {lanes.map(({ person, shown, handovers, gave }) => (
          <li key={person.accountId}>
            <p className="flex flex-wrap items-baseline justify-between gap-x-3 text-sm">
              <bdi className="min-w-0 truncate font-extrabold">{person.name}</bdi>
              <span className="text-muted">{t("lane", { visits: shown.length, handovers: handovers.length })}</span>
            </p>
            <div aria-hidden className="flex items-center gap-2">
              <Face person={person} />
              <div className="relative h-10 grow overflow-hidden rounded-xs border bg-sunken">
                {shown.map(({ start, end, isShared }, index) => (
                  <span
                    key={index}
                    className={clsx("absolute top-3", isShared ? MARKS.shared : MARKS.own)}
                    style={{ left: share(start - from), width: share(end - start) }}
                  />
                ))}
                {handovers.map((at, index) => (
                  <span
                    key={index}
                    className={clsx("absolute top-px -ml-0.75", MARKS.handover)}
                    style={{ left: share(at - from) }}
                  />
                ))}
                {gave.map((at, index) => (
                  <span
                    key={index}
                    className={clsx("absolute bottom-px -ml-0.5", MARKS.transfer)}
                    style={{ left: share(at - from) }}
                  />
                ))}
              </div>
            </div>
          </li>
        ))}
      </ul>
      <p className="mt-1 ml-8 flex justify-between text-xs text-muted">
        <LocalTime at={from} />
        <span className="max-sm:hidden">
          <LocalTime at={Math.round((from + to) / 2)} />
        </span>
        <LocalTime at={to} />
      </p>
      <ul className="mt-3 flex flex-wrap gap-x-4 gap-y-1 text-sm text-muted">
        {(Object.keys(MARKS) as (keyof typeof MARKS)[]).map((mark) => (
          <li key={mark} className="flex items-center gap-1.5">
            <span className={clsx("shrink-0", MARKS[mark])} />
            {t(`marks.${mark}`)}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
