import type { QueryCache } from "@tanstack/react-query";
import type { Socket } from "socket.io-client";

/** Tells the server which features the page shows, so that a busy market is no news to those who aren't looking. */
export function sayWhatIsShown(cache: QueryCache, socket: Socket): () => void {
  let said: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function say(): void {
    const watched = cache.getAll().filter((query) => query.getObserversCount() > 0);
    const features = [...new Set(watched.map(({ queryKey: [name] }) => String(name).split(".")[0]))].sort();
    if (!socket.connected || features.join() === said) return;
    said = features.join();
    socket.emit("showing", { features });
  }

  function sayAfresh(): void {
    said = undefined;
    say();
  }

  socket.on("connect", sayAfresh);
  const unsubscribe = cache.subscribe(({ type }) => {
    if (type !== "observerAdded" && type !== "observerRemoved") return;
    clearTimeout(timer);
    timer = setTimeout(say);
  });
  return () => {
    socket.off("connect", sayAfresh);
    clearTimeout(timer);
    unsubscribe();
  };
}
