import { randomUUID } from "node:crypto";
import { io, type Socket } from "socket.io-client";
import { SOCKET_OPTIONS, stayConnected } from "@/components/data/stay-connected";
import type { CommandInput, CommandName, CommandResult, MoveInput, MoveName } from "@/lib/game/types";
import type { NewsName, NewsPayload, QueryInput, QueryName, View } from "@/lib/game/types";
import type { Failure } from "@/lib/platform/failure";
import { signUp } from "../bench/running-game";
import { Refusal, type RemoteCoach } from "../remote-coach";
import { until, type Defer } from "./drill";

const MOVE_PATIENCE_MS = 4000;
const AWAY = [502, 503, 504];

type Reply = { ok: true; version: number; offerId?: string } | { ok: false; error: Failure };

/** Someone with a page open: a socket that reconnects by the browser's own code, and the patience to ask again. */
export class Person {
  readonly clubId: string;
  readonly socket: Socket;
  /** How many requests had no answer, or heard that the game was away. */
  resent = 0;
  connections = 0;
  lastNewsAt = 0;
  private readonly news: { name: string; payload: unknown }[] = [];

  private constructor(private readonly coach: RemoteCoach) {
    this.clubId = coach.clubId;
    this.socket = io(coach.url, { ...SOCKET_OPTIONS, extraHeaders: { cookie: coach.cookie, origin: coach.url } });
    this.socket.on("connect", () => this.connections++);
    this.socket.onAny((name: string, payload: unknown) => {
      this.lastNewsAt = performance.now();
      this.news.push({ name, payload });
    });
  }

  /** They connect one after another, so a proxy deals them out in turn. */
  static async arrive(defer: Defer, url: string, count: number): Promise<Person[]> {
    const people = (await signUp(url, count)).map((coach) => new Person(coach));
    for (const { socket } of people) {
      defer(stayConnected(socket, () => console.error("A socket was told that it is signed out.")));
      await until("a socket connects", () => socket.connected);
    }
    return people;
  }

  heard<Name extends NewsName>(name: Name): NewsPayload<Name>[] {
    return this.news.filter((one) => one.name === name).map(({ payload }) => payload as NewsPayload<Name>);
  }

  /** Sent under one key until it is answered, so its fate is always known. */
  do<Name extends CommandName>(name: Name, input?: CommandInput<Name>): Promise<CommandResult<Name>> {
    const key = randomUUID();
    return this.insist(name, () => this.coach.do(name, input, key));
  }

  ask<Name extends QueryName>(name: Name, input?: QueryInput<Name>): Promise<View<Name>> {
    return this.insist(name, () => this.coach.ask(name, input));
  }

  async move<Name extends MoveName>(name: Name, input: MoveInput<Name>): Promise<Reply & { ok: true }> {
    const move = Object.assign({ requestId: randomUUID() }, input);
    const send = (): Promise<Reply> => this.socket.timeout(MOVE_PATIENCE_MS).emitWithAck(name, move);
    const reply = await this.insist(name, send);
    if (!reply.ok) throw new Error(`${name} was refused: ${reply.error.message}`);
    return reply;
  }

  private async insist<T>(name: string, send: () => Promise<T>): Promise<T> {
    const { answer } = await until(`${name} is answered`, async () => {
      try {
        return { answer: await send() };
      } catch (error) {
        if (error instanceof Refusal && !AWAY.includes(error.status)) throw error;
        this.resent++;
        return undefined;
      }
    });
    return answer;
  }
}
