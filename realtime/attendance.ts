import { randomUUID } from "node:crypto";
import { recordPresence, renewLease, surrenderLease } from "@/lib/clubs";
import { SIDECAR_LEASE } from "@/lib/clubs/rules/presence";
import type { Runtime } from "@/lib/platform/runtime";
import type { GameServer } from "./handshake";

/** Keeps the database told of which clubs have a socket here. Those that come or go during a write share the next. */
export async function takeAttendance(runtime: Runtime, io: GameServer): Promise<{ stop(): Promise<void> }> {
  const id = randomUUID();
  const present = new Set<string>();
  const unrecorded = new Set<string>();
  let line = Promise.resolve();

  function inTurn(work: () => Promise<void>): void {
    line = line.then(work).catch((err: unknown) => runtime.log.warn({ err }, "who is online could not be stored"));
  }

  async function record(): Promise<void> {
    const clubIds = [...unrecorded];
    if (clubIds.length === 0) return;
    unrecorded.clear();
    const [here, gone] = [clubIds.filter((club) => present.has(club)), clubIds.filter((club) => !present.has(club))];
    try {
      await recordPresence(runtime, id, { here, gone });
    } catch (error) {
      clubIds.forEach((club) => unrecorded.add(club));
      throw error;
    }
  }

  async function renew(): Promise<void> {
    if ((await renewLease(runtime, id, io.sockets.sockets.size)) === "new")
      present.forEach((club) => unrecorded.add(club));
    await record();
  }

  function changed(clubId: string): void {
    unrecorded.add(clubId);
    inTurn(record);
  }

  // A club's room exists exactly while one of its sockets is open here.
  io.sockets.adapter.on("join-room", (room: string, socketId: string) => {
    if (present.has(room) || io.sockets.sockets.get(socketId)?.data.caller.clubId !== room) return;
    present.add(room);
    changed(room);
  });
  io.sockets.adapter.on("delete-room", (room: string) => present.delete(room) && changed(room));

  await renew();
  const timer = setInterval(() => inTurn(renew), SIDECAR_LEASE.renewEvery);
  return {
    stop() {
      clearInterval(timer);
      inTurn(() => surrenderLease(runtime, id));
      return line;
    },
  };
}
