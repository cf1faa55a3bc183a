import { refuse } from "@/lib/platform";
import type { Problem } from "./rules/problem";

export function uphold(problem: Problem | undefined): void {
  if (!problem) return;
  const { reason, ...params } = problem;
  throw refuse(`ground.${reason}`, params);
}
