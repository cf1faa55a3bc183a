import type { ReportReason } from "@/lib/fair-play/rules/reports";
import { URGENCY } from "./balance";
import { isOneAlliance, type Evidence } from "./evidence";

export function flagUrgency({ people, pairs: [best] }: Evidence): number {
  if (!best) return 0;
  const size = Math.min(URGENCY.mostForSize, (people.length - 2) * URGENCY.eachAccountAfterTwo);
  return best.score + size + (isOneAlliance(people) ? URGENCY.oneAlliance : 0);
}

export function reportUrgency(reasons: readonly ReportReason[]): number {
  const gravest = Math.max(...reasons.map((reason) => URGENCY.reason[reason]));
  return gravest + Math.min(URGENCY.mostForReports, (reasons.length - 1) * URGENCY.eachFurtherReport);
}
