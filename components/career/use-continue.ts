import { useRouter } from "next/navigation";
import { useTransition } from "react";
import { useCommand } from "@/components/data/use-command";
import { toastError } from "@/components/ui/toast";
import type { CommandInput } from "@/lib/game/types";

type Input = CommandInput<"career.continue">;

/** Sends Continue or "play the week", and goes where it leads. */
export function useContinue(name: "career.continue" | "career.playWeek"): { go(input: Input): void; isBusy: boolean } {
  const router = useRouter();
  const [isBusy, start] = useTransition();
  const command = useCommand(name, { refreshes: ["career", "squad", "training", "scene"], repeatable: true });

  async function run(input: Input): Promise<void> {
    let stop = await command.mutateAsync(input);
    // A caretaker's weeks ask nothing of the coach, so one press sees them all through.
    while (stop.step === "caretaker" && stop.checkpoint !== input.from) {
      input = { from: stop.checkpoint };
      stop = await command.mutateAsync(input);
    }
    start(() => router.push(stop.href));
  }

  return { isBusy, go: (input) => start(() => run(input).catch(toastError)) };
}
