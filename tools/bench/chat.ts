import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import type { Socket } from "socket.io-client";
import { MAX_MEMBERS, RANK_CAPS } from "@/lib/alliances/rules/balance";
import { GRANTED_ROLES } from "@/lib/alliances/rules/permissions";
import { CHAT_RATE } from "@/lib/alliances/rules/talk";
import type { NewsPayload } from "@/lib/game/types";
import { SECOND } from "@/lib/platform/rules/time";
import { readOptions, wholeNumber, type Subcommand } from "../program";
import type { RemoteCoach } from "../remote-coach";
import { latencies } from "./latency";
import { GAME_OPTIONS, withRunningGame, type RunningGame } from "./running-game";

/** As fast as a full alliance may talk. */
const GAP_MS = CHAT_RATE.per / (MAX_MEMBERS * CHAT_RATE.max);
const MOST_MESSAGES = MAX_MEMBERS * CHAT_RATE.max;
const LOST_AFTER = 10 * SECOND;

async function fullAlliance(game: RunningGame): Promise<RemoteCoach[]> {
  const members = await game.signUp(MAX_MEMBERS);
  const [jarl, ...others] = members;
  if (!jarl) throw new Error("Nobody signed up");
  const { id: allianceId } = await jarl.do("alliance.found", { name: "Benchmark", tag: "BNCH" });
  const roles = GRANTED_ROLES.flatMap((role) => Array.from({ length: RANK_CAPS[role] }, () => role));
  for (const [index, member] of others.entries()) {
    await member.do("alliance.apply", { allianceId });
    await jarl.do("alliance.acceptApplication", { clubId: member.clubId, role: roles[index] });
  }
  return members;
}

/** From before the request is sent until the last socket has the message. It has a key, as a browser's does. */
async function timeMessage(speaker: RemoteCoach, sockets: readonly Socket[]): Promise<number> {
  const key = randomUUID();
  const text = `Who has coffee to spare before Sunday’s match? ${key}`;
  const hear = (socket: Socket): Promise<void> =>
    new Promise((resolve) => {
      socket.on("alliance.message", function listen(message: NewsPayload<"alliance.message">) {
        if (message.text !== text) return;
        socket.off("alliance.message", listen);
        resolve();
      });
    });
  const heardAt = Promise.all(sockets.map(hear)).then(() => performance.now());
  const sentAt = performance.now();
  await speaker.do("alliance.say", { text }, key);
  const at = await Promise.race([heardAt, pause(LOST_AFTER, undefined, { ref: false })]);
  if (at === undefined) throw new Error("A message did not reach every member");
  return at - sentAt;
}

/** Sends on the beat whether or not the last message has arrived, so that a stall counts against all that it delays. */
function timeChat(members: readonly RemoteCoach[], sockets: readonly Socket[], count: number): Promise<number[]> {
  const speakers = Array.from({ length: CHAT_RATE.max }, () => members).flat();
  return Promise.all(
    speakers.slice(0, count).map((speaker, turn) => pause(turn * GAP_MS).then(() => timeMessage(speaker, sockets))),
  );
}

export const chat: Subcommand = {
  usage: "chat [--messages 200] [--postgres SERVER_URL] [--json]",
  summary: "Starts a game and times each chat message from its sending until all 60 connected members have it.",
  async run(args) {
    const options = readOptions(args, { ...GAME_OPTIONS, messages: { type: "string", default: "200" } });
    const messages = wholeNumber("messages", options.messages, 1, MOST_MESSAGES);
    const figures = await withRunningGame(options, async (game) => {
      const members = await fullAlliance(game);
      const sockets = await Promise.all(members.map(game.connect));
      const times = await timeChat(members, sockets, messages);
      return { database: game.database, members: sockets.length, messages: times.length, ...latencies(times) };
    });
    if (options.json) console.log(JSON.stringify(figures));
    else console.table(figures);
  },
};
