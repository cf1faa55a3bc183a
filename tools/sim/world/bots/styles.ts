export const STYLES = ["builder", "raider", "trader", "snatcher", "coach", "twiceAWeek"] as const;
export type Style = (typeof STYLES)[number];

export const STYLE_NAMES: Readonly<Record<Style, string>> = {
  builder: "builder",
  raider: "raider",
  trader: "trader",
  snatcher: "snatcher",
  coach: "coach only",
  twiceAWeek: "twice a week",
};

/** Those who come three times a day. */
export const KEEN: readonly Style[] = ["builder", "raider", "trader", "snatcher"];

/** Bots are numbered from 1 and dealt the styles in turn. Each round of the deal is a circle of friends. */
export const styleOf = (number: number): Style => STYLES[(number - 1) % STYLES.length] ?? "builder";
export const circleOf = (number: number): number => Math.floor((number - 1) / STYLES.length);
