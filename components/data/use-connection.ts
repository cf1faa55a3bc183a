import { createContext, use } from "react";

export type Connection = "connecting" | "live" | "lost";

export const ConnectionContext = createContext<Connection>("connecting");

export const useConnection = (): Connection => use(ConnectionContext);

/** Whether the socket has connected yet, or has failed to. */
export const useHasConnected = (): boolean => useConnection() !== "connecting";
