import { useFormatter } from "next-intl";
import type { ReactNode } from "react";

const STYLES = {
  long: { weekday: "long", day: "numeric", month: "long" },
  short: { day: "numeric", month: "short" },
} as const;

/** A day of the season's calendar, which is the same in every time zone. */
export function MatchDate({ date, style = "long" }: { date: string; style?: keyof typeof STYLES }): ReactNode {
  const format = useFormatter();
  return (
    <time dateTime={date} suppressHydrationWarning>
      {format.dateTime(new Date(date), { ...STYLES[style], timeZone: "UTC" })}
    </time>
  );
}
