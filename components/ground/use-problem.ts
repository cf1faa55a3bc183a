import { useTranslations } from "next-intl";
import type { Problem } from "@/lib/ground/rules/problem";

/** Puts a rule's objection in the words that the server would refuse it with. */
export function useProblem(): (problem: Problem | undefined) => string | undefined {
  const t = useTranslations("ground.errors");
  return (problem) => problem && t(problem.reason, { ...problem });
}
