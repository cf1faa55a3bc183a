import { useMutation, useQueryClient, type UseMutationResult } from "@tanstack/react-query";
import type { CommandInput, CommandName, CommandResult } from "@/lib/game/types";
import { refreshQueries } from "./refresh-queries";
import { RequestError } from "./request-error";
import { newRequestId } from "./request-id";
import { sendCommand } from "./send-command";
import { useThrowOffline } from "./use-throw-offline";

const RESEND_AFTER_MS = 1000;

interface CommandOptions {
  /** Queries, or whole features, to fetch again before the command counts as done. Its own feature if not given. */
  readonly refreshes?: readonly string[];
  /** For a command that guards itself against repeats, so that no receipt of its answer is stored. */
  readonly repeatable?: boolean;
}

/** Sends a command. If no answer comes it is sent once more under the same key, and applies once. */
export function useCommand<Name extends CommandName>(
  name: Name,
  { refreshes = name.split(".", 1), repeatable }: CommandOptions = {},
): UseMutationResult<CommandResult<Name>, RequestError, CommandInput<Name>> {
  const client = useQueryClient();
  const throwOffline = useThrowOffline();
  return useMutation({
    async mutationFn(input) {
      const key = repeatable ? undefined : newRequestId();
      const send = (): ReturnType<typeof sendCommand> => sendCommand(name, input, key);
      const reply = await send()
        .catch(() => new Promise((resolve) => setTimeout(resolve, RESEND_AFTER_MS)).then(send))
        .catch(throwOffline);
      if (!reply.ok) throw new RequestError(reply.error);
      return reply.result as CommandResult<Name>;
    },
    onSuccess: () => refreshQueries(client, refreshes),
  });
}
