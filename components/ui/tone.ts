export type Tone = "neutral" | "clay" | "pine" | "sea" | "ochre" | "danger";

/** A tint with the text colour that reads on it. */
export const TINTS: Record<Tone, string> = {
  neutral: "bg-sunken text-muted",
  clay: "bg-clay-soft text-clay",
  pine: "bg-pine-soft text-pine",
  sea: "bg-sea-soft text-sea",
  ochre: "bg-ochre-soft text-ochre",
  danger: "bg-danger-soft text-danger",
};

export const FILLS: Record<Tone, string> = {
  neutral: "bg-muted",
  clay: "bg-clay",
  pine: "bg-pine",
  sea: "bg-sea",
  ochre: "bg-sun",
  danger: "bg-danger",
};
