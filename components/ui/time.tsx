"use client";

import { useFormatter, useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { formatTimer, formatWait } from "./format-duration";
import { useNow } from "./use-now";

/** A real instant: milliseconds since 1970, or an ISO string. */
type Instant = number | string;

const MINUTE_MS = 60_000;
const PENDING = "…";

function Time({ at, children }: { at: Date; children: ReactNode }): ReactNode {
  return (
    <time dateTime={at.toISOString()} className="whitespace-nowrap">
      {children}
    </time>
  );
}

/** `now` is rounded down to the second, so the rest of that second comes off before the wait is rounded up. */
export function Countdown({ until, tight }: { until: Instant; tight?: boolean }): ReactNode {
  const [now, at] = [useNow(), new Date(until)];
  const format = tight ? formatTimer : formatWait;
  return <Time at={at}>{now === null ? PENDING : format(at.getTime() - now - 999)}</Time>;
}

/** In the viewer's zone: the hour alone if it is today, else with its day. */
export function LocalTime({ at: instant }: { at: Instant }): ReactNode {
  const [now, locale, at] = [useNow(MINUTE_MS), useLocale(), new Date(instant)];
  if (now === null) return <Time at={at}>{PENDING}</Time>;
  const day = at.toDateString() === new Date(now).toDateString() ? {} : ({ day: "numeric", month: "short" } as const);
  return (
    <Time at={at}>{at.toLocaleString(locale, { ...day, hour: "2-digit", minute: "2-digit", hourCycle: "h23" })}</Time>
  );
}

/** How long ago something happened. */
export function RelativeTime({ at: instant }: { at: Instant }): ReactNode {
  const [now, format, t, at] = [useNow(MINUTE_MS), useFormatter(), useTranslations("ui"), new Date(instant)];
  if (now === null) return <Time at={at}>{PENDING}</Time>;
  return <Time at={at}>{now - at.getTime() < MINUTE_MS ? t("justNow") : format.relativeTime(at, now)}</Time>;
}
