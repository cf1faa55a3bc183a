import { z } from "zod";

export const INSTRUCTION_OPTIONS = {
  mentality: ["cautious", "balanced", "attacking"],
  passing: ["short", "mixed", "direct"],
  tempo: ["low", "medium", "high"],
  onWinning: ["hold", "balanced", "counter"],
  line: ["low", "medium", "high"],
  pressing: ["low", "medium", "high"],
  onLosing: ["drop", "mixed", "press"],
} as const;

export const instructionsSchema = z.object({
  mentality: z.enum(INSTRUCTION_OPTIONS.mentality),
  passing: z.enum(INSTRUCTION_OPTIONS.passing),
  tempo: z.enum(INSTRUCTION_OPTIONS.tempo),
  onWinning: z.enum(INSTRUCTION_OPTIONS.onWinning),
  line: z.enum(INSTRUCTION_OPTIONS.line),
  pressing: z.enum(INSTRUCTION_OPTIONS.pressing),
  onLosing: z.enum(INSTRUCTION_OPTIONS.onLosing),
  wasteTime: z.boolean(),
  aggressive: z.boolean(),
});
export type Instructions = Readonly<z.infer<typeof instructionsSchema>>;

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
