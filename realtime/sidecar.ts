import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server } from "socket.io";
import { MAX_BODY_BYTES } from "@/lib/platform/http/request";
import { listenForNews } from "@/lib/platform/news/listen";
import type { Runtime } from "@/lib/platform/runtime";
import { takeAttendance } from "./attendance";
import { newsCourier } from "./courier";
import { admitSocket, allowRequest, joinRooms, type GameServer } from "./handshake";
import { serveMoves } from "./moves";

interface Sidecar {
  readonly port: number;
  stop(): Promise<void>;
}

/** Holds the sockets: passes their moves to the commands, and the database's news to them. It knows no game rule. */
export async function startSidecar(runtime: Runtime, address: { host: string; port: number }): Promise<Sidecar> {
  const http = createServer();
  const io: GameServer = new Server(http, {
    // The pages use WebSocket alone, but a script's client starts by polling unless it is told not to.
    transports: ["polling", "websocket"],
    serveClient: false,
    maxHttpBufferSize: MAX_BODY_BYTES,
    allowRequest: allowRequest(runtime),
  });
  const attendance = await takeAttendance(runtime, io);
  io.use(admitSocket(runtime));
  io.on("connection", (socket) => {
    joinRooms(socket);
    serveMoves(runtime, socket);
  });
  const news = await listenForNews(runtime, newsCourier(runtime, io));
  await once(http.listen(address), "listening");
  return {
    port: (http.address() as AddressInfo).port,
    async stop() {
      await news.stop();
      await io.close();
      await attendance.stop();
    },
  };
}
