import { useEffect, useEffectEvent, useRef } from "react";
import { useCommand } from "@/components/data/use-command";

const STORE_EVERY_MS = 10_000;

/** Stores how far the chat has been read: at once, then at intervals and on leaving. Sixty readers make few requests. */
export function useBookmark(): (messageId: number) => void {
  const { mutate } = useCommand("alliance.markChatRead", { refreshes: [], repeatable: true });
  const unstored = useRef<number>(undefined);
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);

  function store(): void {
    const messageId = unstored.current;
    unstored.current = undefined;
    clearTimeout(pause.current);
    pause.current = messageId === undefined ? undefined : setTimeout(store, STORE_EVERY_MS);
    if (messageId !== undefined) mutate({ messageId });
  }

  const onLeaving = useEffectEvent(store);
  useEffect(() => {
    const leave = (): void => onLeaving();
    document.addEventListener("visibilitychange", leave);
    return () => {
      document.removeEventListener("visibilitychange", leave);
      leave();
    };
  }, []);

  return (messageId) => {
    unstored.current = messageId;
    if (pause.current === undefined) store();
  };
}
