import { useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { refreshQueries } from "@/components/data/refresh-queries";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { useNews } from "@/components/data/use-news";
import { toast, toastError } from "@/components/ui/toast";
import { goalsThatAre, type Goal, type Progress } from "@/lib/goals/rules/goals";
import { PLACES } from "./places";

/** No feature tells the goals anything, so they are read again when one that an open goal is about has changed. */
export function useWatchGoals(goals: readonly Progress[]): void {
  const client = useQueryClient();
  useNews("refresh", ({ queries }) => {
    const mayBeMet = goalsThatAre("open", goals).some((goal) => queries.includes(PLACES[goal].heardAs));
    if (mayBeMet) void refreshQueries(client, ["goals"]);
  });
}

export function useGoalAddress(): (goal: Goal) => string {
  const career = useGameQuery("career.next").data?.href ?? "/club";
  return (goal) => PLACES[goal].href ?? career;
}

export function useClaim(): { claim(): void; isPending: boolean } {
  const t = useTranslations("goals");
  const { mutateAsync, isPending } = useCommand("goals.claim");
  // The last claim takes its own button off the page, and with it any callback given to `mutate`.
  const seeOff = ({ isFinished }: { isFinished: boolean }): unknown =>
    isFinished && toast(t("farewell"), { href: "/help/routine" });
  return { claim: () => void mutateAsync({}).then(seeOff, toastError), isPending };
}
