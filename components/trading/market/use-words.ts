import { useTranslations } from "next-intl";
import type { Resource } from "@/lib/platform/rules/resources";
import type { Problem } from "@/lib/trading/rules/market/problems";

/** Puts a rule's objection in the words that the server would refuse it with. */
export function useProblem(): (problem: Problem | null | undefined) => string | undefined {
  const t = useTranslations("market.errors");
  return (problem) => (problem ? t(problem.reason, { ...problem }) : undefined);
}

/** "120 corn" */
export function useAmountWords(): (amount: number, resource: Resource) => string {
  const t = useTranslations("market");
  return (amount, resource) => t("amount", { amount, resource });
}
