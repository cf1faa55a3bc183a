import { useEffect, useEffectEvent } from "react";
import type { NewsName, NewsPayload } from "@/lib/game/types";
import { useSocket } from "./live-provider";

export function useNews<Name extends NewsName>(name: Name, handler: (payload: NewsPayload<Name>) => void): void {
  const socket = useSocket();
  const onNews = useEffectEvent(handler);
  useEffect(() => {
    const listener = (payload: NewsPayload<Name>): void => onNews(payload);
    socket?.on<string>(name, listener);
    return () => void socket?.off<string>(name, listener);
  }, [socket, name]);
}
