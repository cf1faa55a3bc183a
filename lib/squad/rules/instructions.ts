export const INSTRUCTION_OPTIONS = {
  mentality: ["cautious", "balanced", "attacking"],
  passing: ["short", "mixed", "direct"],
  tempo: ["low", "medium", "high"],
  onWinning: ["hold", "balanced", "counter"],
  line: ["low", "medium", "high"],
  pressing: ["low", "medium", "high"],
  onLosing: ["drop", "mixed", "press"],
} as const;

type Options = typeof INSTRUCTION_OPTIONS;
export type Instructions = { readonly [Name in keyof Options]: Options[Name][number] } & {
  readonly wasteTime: boolean;
  readonly aggressive: boolean;
};

export const DEFAULT_INSTRUCTIONS: Instructions = {
  mentality: "balanced",
  passing: "mixed",
  tempo: "medium",
  onWinning: "balanced",
  line: "medium",
  pressing: "medium",
  onLosing: "mixed",
  wasteTime: false,
  aggressive: false,
};

export const DUTIES = ["captain", "penalties", "freeKicks", "corners"] as const;
export type Duty = (typeof DUTIES)[number];
