"use client";

import { useQueryClient } from "@tanstack/react-query";
import { createContext, use, useEffect, useMemo, type ReactNode } from "react";
import type { Socket } from "socket.io-client";
import { later } from "@/components/ui/later";
import type { NewsPayload } from "@/lib/game/types";
import { refreshQueries } from "./refresh-queries";
import { stayConnected } from "./stay-connected";

const useLibrary = later(() => import("./open-socket"));
const SocketContext = createContext<Socket | undefined>(undefined);

/** There is none for a moment after the page wakes. */
export function useSocket(): Socket | undefined {
  return use(SocketContext);
}

/** The tab's one socket, for the pages of someone signed in. */
export function LiveProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const client = useQueryClient();
  const library = useLibrary();
  const socket = useMemo(() => library?.openSocket(), [library]);

  useEffect(() => {
    if (!socket) return;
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
