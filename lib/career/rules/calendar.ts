const DAY = 24 * 60 * 60 * 1000;
const [JANUARY, JULY, SEPTEMBER, DECEMBER] = [0, 6, 8, 11];

/** The year in which the season that is under way, or about to be, began. */
export function seasonYearAt(instant: number): number {
  const date = new Date(instant);
  return date.getUTCFullYear() - (date.getUTCMonth() < JULY ? 1 : 0);
}

/** Matches are on Sundays from the third of September's, with a rest from the Christmas lottery to the Three Kings. */
export function matchdayDate(year: number, matchday: number): string {
  const earliest = new Date(Date.UTC(year, SEPTEMBER, 15));
  let sunday = earliest.getTime() + ((7 - earliest.getUTCDay()) % 7) * DAY;
  const isHoliday = (day: number): boolean =>
    day >= Date.UTC(year, DECEMBER, 22) && day <= Date.UTC(year + 1, JANUARY, 6);
  for (let played = 1; played < matchday; played += isHoliday(sunday) ? 0 : 1) sunday += 7 * DAY;
  return new Date(sunday).toISOString().slice(0, 10);
}

/** 2026 is "2026/27". */
export function seasonLabel(year: number): string {
  return `${year}/${String(year + 1).slice(-2)}`;
}
