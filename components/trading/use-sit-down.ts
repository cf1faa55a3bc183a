import { useRouter } from "next/navigation";
import { useTransition } from "react";
import { useCommand } from "@/components/data/use-command";
import { toastError } from "@/components/ui/toast";
import type { CommandInput } from "@/lib/game/types";

export const tableAddress = (tableId: string): string => `/trade/tables/${tableId}`;

/** Sends a command that finds a seat, and goes there. */
export function useSitDown<Name extends "table.open" | "table.quickMatch" | "table.playAgain">(
  name: Name,
): { sit(input: CommandInput<Name>): void; busy: boolean } {
  const router = useRouter();
  const command = useCommand(name, { refreshes: [] });
  const [isGoing, go] = useTransition();
  const onSuccess = ({ tableId }: { tableId: string }): void => go(() => router.push(tableAddress(tableId)));
  return {
    sit: (input) => command.mutate(input, { onSuccess, onError: toastError }),
    busy: command.isPending || isGoing,
  };
}
