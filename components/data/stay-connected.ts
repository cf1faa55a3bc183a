import type { ManagerOptions, Socket } from "socket.io-client";
import type { Failure } from "@/lib/platform/failure";

const RETRY_AFTER_MS = 3000;
const HANDSHAKE_PATIENCE_MS = 8000;
const SHUT_OUT: readonly (Failure["code"] | undefined)[] = ["common.signedOut", "common.banned", "common.suspended"];

export const SOCKET_OPTIONS: Partial<ManagerOptions> = {
  transports: ["websocket"],
  autoConnect: false,
  forceNew: true,
  reconnectionDelayMax: RETRY_AFTER_MS,
  timeout: HANDSHAKE_PATIENCE_MS,
};

/** Connects, and comes back after any break until the function that it returns is called. */
export function stayConnected(socket: Socket, onShutOut: () => void): () => void {
  let retry: ReturnType<typeof setTimeout> | undefined;
  // socket.io tries again by itself after a lost line, but not after being turned away.
  const onTurnedAway = (reason: (Error & { data?: Failure }) | string): void => {
    if (typeof reason === "object" && SHUT_OUT.includes(reason.data?.code)) onShutOut();
    else if (reason === "io server disconnect") socket.connect();
    else if (!socket.active) retry = setTimeout(() => socket.connect(), RETRY_AFTER_MS);
  };
  socket.on("connect_error", onTurnedAway).on("disconnect", onTurnedAway).connect();
  return () => {
    clearTimeout(retry);
    socket.off("connect_error", onTurnedAway).off("disconnect", onTurnedAway).disconnect();
  };
}
