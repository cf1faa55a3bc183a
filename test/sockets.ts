import { io, type Socket } from "socket.io-client";
import type { Runtime } from "@/lib/platform";
import { startSidecar } from "@/realtime/sidecar";
import { stopWithWorld } from "./services";

/** Starts a real sidecar for this test, and gives back a way to open sockets to it. */
export async function openSidecar(runtime: Runtime) {
  const sidecar = await startSidecar(runtime, { host: "127.0.0.1", port: 0 });
  const sockets: Socket[] = [];
  stopWithWorld(async () => {
    sockets.forEach((socket) => socket.close());
    await sidecar.stop();
  });

  return async function connect(
    who?: { cookie(): Promise<string> },
    headers: Record<string, string> = {},
    transports = ["websocket"],
  ) {
    const socket = io(`http://127.0.0.1:${sidecar.port}`, {
      transports,
      forceNew: true,
      reconnection: false,
      extraHeaders: { ...headers, ...(who && { cookie: await who.cookie() }) },
    });
    sockets.push(socket);
    const log: { event: string; payload: never }[] = [];
    socket.onAny((event, payload) => log.push({ event, payload: payload as never }));
    await new Promise<void>((resolve, reject) => socket.on("connect", resolve).on("connect_error", reject));
    /** The payloads of one event that have arrived so far. */
    const heard = (name: string) => log.filter(({ event }) => event === name).map(({ payload }) => payload);
    return { socket, log, heard };
  };
}
