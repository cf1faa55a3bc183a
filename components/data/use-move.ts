import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import type { MoveInput, MoveName } from "@/lib/game/types";
import type { Failure } from "@/lib/platform/failure";
import { useSocket } from "./live-provider";
import { RequestError } from "./request-error";
import { newRequestId } from "./request-id";
import { useThrowOffline } from "./use-throw-offline";

const PATIENCE_MS = 4000;

type Acknowledgement = { ok: true } | { ok: false; error: Failure };

/** Sends a live move down the socket. If no answer comes it is sent once more under the same `requestId`. */
export function useMove<Name extends MoveName>(name: Name): UseMutationResult<void, RequestError, MoveInput<Name>> {
  const socket = useSocket();
  const throwOffline = useThrowOffline();
  return useMutation({
    async mutationFn(input) {
      if (!socket) return throwOffline();
      const move = Object.assign({ requestId: newRequestId() }, input);
      const send = (): Promise<Acknowledgement> => socket.timeout(PATIENCE_MS).emitWithAck(name, move);
      const reply = await send().catch(send).catch(throwOffline);
      if (!reply.ok) throw new RequestError(reply.error);
    },
  });
}
