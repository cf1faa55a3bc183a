"use client";

import { useQueryClient } from "@tanstack/react-query";
import { createContext, use, useEffect, useState, type ReactNode } from "react";
import { io, type Socket } from "socket.io-client";
import type { NewsPayload } from "@/lib/game/types";
import type { Failure } from "@/lib/platform/failure";
import { refreshQueries } from "./refresh-queries";

const RETRY_AFTER_MS = 3000;
const HANDSHAKE_PATIENCE_MS = 8000;
const SHUT_OUT: readonly (Failure["code"] | undefined)[] = ["common.signedOut", "common.banned", "common.suspended"];

const SocketContext = createContext<Socket | null>(null);

export function useSocket(): Socket {
  const socket = use(SocketContext);
  if (!socket) throw new Error("Live news needs a LiveProvider above it");
  return socket;
}

/** The tab's one socket, for the pages of someone signed in. */
export function LiveProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const client = useQueryClient();
  const [socket] = useState(() =>
    io({
      transports: ["websocket"],
      autoConnect: false,
      forceNew: true,
      reconnectionDelayMax: RETRY_AFTER_MS,
      timeout: HANDSHAKE_PATIENCE_MS,
    }),
  );

  useEffect(() => {
    let retry: ReturnType<typeof setTimeout> | undefined;
    // Whatever happened while there was no socket was missed, the moment after the page was rendered included.
    const onConnect = (): void => void refreshQueries(client);
    const onRefresh = ({ queries }: NewsPayload<"refresh">): void => void refreshQueries(client, queries);
    // socket.io tries again by itself after a lost line, but not after being turned away.
    const onTurnedAway = (reason: (Error & { data?: Failure }) | string): void => {
      if (typeof reason === "object" && SHUT_OUT.includes(reason.data?.code)) location.reload();
      else if (reason === "io server disconnect") socket.connect();
      else if (!socket.active) retry = setTimeout(() => socket.connect(), RETRY_AFTER_MS);
    };
    socket.on("connect", onConnect).on("refresh", onRefresh);
    socket.on("connect_error", onTurnedAway).on("disconnect", onTurnedAway).connect();
    return () => {
      clearTimeout(retry);
      socket.off("connect", onConnect).off("refresh", onRefresh);
      socket.off("connect_error", onTurnedAway).off("disconnect", onTurnedAway).disconnect();
    };
  }, [client, socket]);

  return <SocketContext value={socket}>{children}</SocketContext>;
}
