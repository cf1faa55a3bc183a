import { DAY, HOUR, MINUTE, SECOND } from "@/lib/platform/rules/time";

/** Null is a figure that this world has no use for, and leaves out the section that quotes it. */
export type Figure =
  number | readonly number[] | { readonly kind: "time" | "share" | "euros"; readonly value: number } | null;

export type Figures = Readonly<Record<string, Figure>>;

export const time = (value: number): Figure => ({ kind: "time", value });
export const hours = (count: number): Figure => time(count * HOUR);
export const minutes = (count: number): Figure => time(count * MINUTE);
export const share = (value: number): Figure => ({ kind: "share", value });
export const percent = (value: number): Figure => share(value / 100);
/** What a multiplier adds. */
export const rise = (factor: number): Figure => share(factor - 1);
export const euros = (value: number): Figure => ({ kind: "euros", value });

const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
] as const;

/** In the largest unit that keeps it whole. A single day reads better in hours. */
function spellTime(milliseconds: number, locale: string): string {
  const fits = (size: number): boolean => milliseconds % size === 0 && (size < DAY || milliseconds > DAY);
  const [unit, size] = UNITS.find(([, one]) => fits(one)) ?? ["second", SECOND];
  return (milliseconds / size).toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
}

export function spell(figure: NonNullable<Figure>, locale: string): string {
  if (typeof figure === "number") return figure.toLocaleString(locale);
  if (!("kind" in figure)) return new Intl.ListFormat(locale).format(figure.map((one) => spell(one, locale)));
  const { kind, value } = figure;
  if (kind === "time") return spellTime(value, locale);
  if (kind === "share") return value.toLocaleString(locale, { style: "percent" });
  return value.toLocaleString(locale, { style: "currency", currency: "EUR", maximumFractionDigits: 0 });
}
