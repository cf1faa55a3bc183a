"use client";

import { useQueryClient } from "@tanstack/react-query";
import { createContext, use, useEffect, useState, type ReactNode } from "react";
import { io, type Socket } from "socket.io-client";
import type { NewsPayload } from "@/lib/game/types";
import { refreshQueries } from "./refresh-queries";
import { SOCKET_OPTIONS, stayConnected } from "./stay-connected";

const SocketContext = createContext<Socket | null>(null);

export function useSocket(): Socket {
  const socket = use(SocketContext);
  if (!socket) throw new Error("Live news needs a LiveProvider above it");
  return socket;
}

/** The tab's one socket, for the pages of someone signed in. */
export function LiveProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const client = useQueryClient();
  const [socket] = useState(() => io(SOCKET_OPTIONS));

  useEffect(() => {
    // Whatever happened while there was no socket was missed, the moment after the page was rendered included.
    const onConnect = (): void => void refreshQueries(client);
    const onRefresh = ({ queries }: NewsPayload<"refresh">): void => void refreshQueries(client, queries);
    socket.on("connect", onConnect).on("refresh", onRefresh);
    const disconnect = stayConnected(socket, () => location.reload());
    return () => {
      socket.off("connect", onConnect).off("refresh", onRefresh);
      disconnect();
    };
  }, [client, socket]);

  return <SocketContext value={socket}>{children}</SocketContext>;
}
