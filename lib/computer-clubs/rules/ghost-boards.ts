import type { GhostAction, GhostCondition, GhostRule } from "@/lib/match/rules/ghost-rule";
import type { Character } from "./character";

type Score = Extract<GhostCondition, { type: "score" }>["state"];

const when = (state: Score, from: number, action: GhostAction): GhostRule => ({
  conditions: [
    { type: "minute", from },
    { type: "score", state },
  ],
  action,
});
const afterRedCard = (team: "ours" | "theirs", action: GhostAction): GhostRule => ({
  conditions: [{ type: "redCard", team }],
  action,
});

/** Each dugout's rules, the dearest to it first. A club uses as many as its Technical Office allows. */
export const GHOST_BOARDS: Record<Character["dugout"], readonly GhostRule[]> = {
  bold: [
    when("losing", 30, { type: "instruction", set: { mentality: "attacking", tempo: "high" } }),
    when("level", 65, { type: "chalk", order: "highPress" }),
    when("losing", 78, { type: "chalk", order: "allOutAttack" }),
    when("losingByTwo", 46, { type: "formation", formation: "4-3-3" }),
    afterRedCard("theirs", { type: "instruction", set: { line: "high", pressing: "high" } }),
    when("winning", 85, { type: "instruction", set: { mentality: "balanced", wasteTime: true } }),
  ],
  wary: [
    when("winning", 55, { type: "instruction", set: { mentality: "cautious", line: "low" } }),
    when("winning", 80, { type: "chalk", order: "parkTheBus" }),
    when("losing", 70, { type: "instruction", set: { mentality: "attacking", line: "medium" } }),
    afterRedCard("ours", { type: "formation", formation: "5-4-1" }),
    when("winningByTwo", 60, { type: "instruction", set: { tempo: "low", onWinning: "hold" } }),
    when("losing", 85, { type: "chalk", order: "allOutAttack" }),
  ],
  sly: [
    when("winning", 20, { type: "instruction", set: { onWinning: "counter", passing: "direct" } }),
    when("winning", 72, { type: "instruction", set: { wasteTime: true } }),
    when("losing", 60, { type: "formation", formation: "3-5-2" }),
    when("level", 50, { type: "chalk", order: "offsideTrap" }),
    when("losing", 75, { type: "instruction", set: { mentality: "attacking", aggressive: true, wasteTime: false } }),
    afterRedCard("ours", { type: "instruction", set: { mentality: "cautious", aggressive: false } }),
  ],
};
