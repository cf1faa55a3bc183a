import { useState } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { toastError } from "@/components/ui/toast";
import type { Lineup } from "@/lib/squad/rules/lineup";

interface SavedLineup {
  readonly lineup: Lineup | undefined;
  readonly status: "saving" | "saved" | undefined;
  change(lineup: Lineup): void;
}

/**
 * The club's line-up, saved at every change. A tab's commands run in order, so a Continue that follows a change
 * kicks off with it. A change that is refused falls back to what is stored.
 */
export function useSavedLineup(): SavedLineup {
  const { data: stored } = useGameQuery("squad.tactics");
  const save = useCommand("squad.saveTactics", { refreshes: ["squad.tactics"], repeatable: true });
  const [draft, setDraft] = useState<Lineup>();
  return {
    lineup: draft ?? stored,
    status: draft ? "saving" : save.isSuccess ? "saved" : undefined,
    change(lineup) {
      setDraft(lineup);
      save.mutate(lineup, {
        onError: toastError,
        onSettled: () => setDraft(undefined),
      });
    },
  };
}
