import { EVERYONE, refresh, sessionChanged } from "@/lib/platform/news/define";
import type { NewsListener } from "@/lib/platform/news/listen";
import type { Dispatch } from "@/lib/platform/news/wire";
import type { Runtime } from "@/lib/platform/runtime";
import { createCrier } from "./crier";
import { joinRooms, type GameServer } from "./handshake";

/** Hands news to the sockets one item at a time, so that it keeps its order while a session is being checked. */
export function newsCourier(runtime: Runtime, io: GameServer): NewsListener {
  let round = Promise.resolve();
  const cry = createCrier(
    (queries) =>
      [...io.sockets.sockets.values()].filter(({ data }) => data.attention.wants(queries)).map(({ id }) => id),
    (socketIds, queries) => io.to(socketIds).emit(refresh.name, { queries }),
  );

  // Closing the transport, unlike disconnecting, makes a client come back by itself and fetch again.
  const reconnectAll = (): void => io.sockets.sockets.forEach((socket) => socket.conn.close());

  async function checkSessions(accountIds: readonly string[]): Promise<void> {
    for (const socketId of accountIds.flatMap((id) => [...(io.sockets.adapter.rooms.get(id) ?? [])])) {
      const socket = io.sockets.sockets.get(socketId);
      if (!socket) continue;
      socket.data.caller = await runtime.game.identify(runtime, socket.data.headers);
      if (socket.data.caller.accountId) joinRooms(socket);
      else socket.disconnect(true);
    }
  }

  async function deliver({ to, event, payload }: Dispatch): Promise<void> {
    if (event === sessionChanged.name) await checkSessions(to);
    else if (event === refresh.name && to.includes(EVERYONE)) cry((payload as { queries: string[] }).queries);
    else io.to([...to]).emit(event, payload);
  }

  return {
    onGap: reconnectAll,
    onNews(dispatch) {
      round = round
        .then(() => deliver(dispatch))
        .catch((err: unknown) => {
          runtime.log.error({ err, event: dispatch.event }, "news could not be delivered");
          reconnectAll();
        });
    },
  };
}
