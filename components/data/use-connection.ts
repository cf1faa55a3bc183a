import { useEffect, useState } from "react";
import { useSocket } from "./live-provider";

type Connection = "connecting" | "live" | "lost";

export function useConnection(): Connection {
  const socket = useSocket();
  const [connection, setConnection] = useState<Connection>(socket?.connected ? "live" : "connecting");
  useEffect(() => {
    const onLive = (): void => setConnection("live");
    const onLost = (): void => setConnection("lost");
    socket?.on("connect", onLive).on("disconnect", onLost).on("connect_error", onLost);
    return () => void socket?.off("connect", onLive).off("disconnect", onLost).off("connect_error", onLost);
  }, [socket]);
  return connection;
}
