"use client";

import { useQueryClient } from "@tanstack/react-query";
import { createContext, use, useEffect, useMemo, useState, type ReactNode } from "react";
import type { Socket } from "socket.io-client";
import { later } from "@/components/ui/later";
import type { NewsPayload } from "@/lib/game/types";
import { noteNews } from "./last-news";
import { refreshQueries } from "./refresh-queries";
import { stayConnected } from "./stay-connected";
import { ConnectionContext, type Connection } from "./use-connection";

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
  const [connection, setConnection] = useState<Connection>("connecting");

  useEffect(() => {
    if (!socket) return;
    function onConnect(): void {
      setConnection("live");
      // Whatever happened while there was no socket was missed, the moment after the page was rendered included.
      void refreshQueries(client);
    }
    const onLost = (): void => setConnection("lost");
    const onRefresh = ({ queries }: NewsPayload<"refresh">): void => void refreshQueries(client, queries);
    socket.on("connect", onConnect).on("disconnect", onLost).on("connect_error", onLost).on("refresh", onRefresh);
    socket.onAny(noteNews);
    const disconnect = stayConnected(socket, () => location.reload());
    return () => {
      socket.off("connect", onConnect).off("disconnect", onLost).off("connect_error", onLost).off("refresh", onRefresh);
      socket.offAny(noteNews);
      disconnect();
    };
  }, [client, socket]);

  useEffect(() => socket && library?.sayWhatIsShown(client.getQueryCache(), socket), [client, library, socket]);

  return (
    <SocketContext value={socket}>
      <ConnectionContext value={connection}>{children}</ConnectionContext>
    </SocketContext>
  );
}
