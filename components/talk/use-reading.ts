import { useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";

/** A burst of messages is then marked as read with one request. */
const GLANCE_MS = 400;

function onVisibility(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

interface Reading {
  firstUnreadId: number | null;
  lastId: number | undefined;
  /** The end of the log is on screen. */
  atEnd: boolean;
  onRead: (messageId: number) => void;
}

/** Marks messages as read once they have been in sight, and says where the reader had got to on coming back. */
export function useReading({ firstUnreadId, lastId, atEnd, onRead }: Reading): number | null {
  const visible = useSyncExternalStore(
    onVisibility,
    () => !document.hidden,
    () => true,
  );
  const [resumeAt, setResumeAt] = useState(firstUnreadId);
  if (!visible && firstUnreadId !== null && firstUnreadId !== resumeAt) setResumeAt(firstUnreadId);

  const read = useEffectEvent(onRead);
  const seenId = visible && atEnd && firstUnreadId !== null ? lastId : undefined;
  useEffect(() => {
    if (seenId === undefined) return;
    const timer = setTimeout(() => read(seenId), GLANCE_MS);
    return () => clearTimeout(timer);
  }, [seenId]);
  return resumeAt;
}
