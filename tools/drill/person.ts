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
const RESEND_AFTER_MS = 500;
const AWAY = [502, 503, 504];

type Reply = { ok: true; version: number; offerId?: string } | { ok: false; error: Failure };

export interface Resent {
  readonly key: string;
  readonly at: Date;
}

/** Someone with a page open: a socket that reconnects by the browser's own code, and the patience to ask again. */
export class Person {
  readonly clubId: string;
  readonly socket: Socket;
  /** The commands that had no answer at first, or heard that the game was away. */
  readonly resent: Resent[] = [];
  /** The codes of the 503s that it was given. */
  readonly excuses = new Set<string>();
  /** Whether its latest command is still unanswered. */
  isWaiting = false;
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
  async do<Name extends CommandName>(name: Name, input?: CommandInput<Name>): Promise<CommandResult<Name>> {
    const key = randomUUID();
    let sent = 0;
    this.isWaiting = true;
    return this.insist(name, () => {
      if (++sent === 2) this.resent.push({ key, at: new Date() });
      return this.coach.do(name, input, key);
    }).finally(() => (this.isWaiting = false));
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
    const attempt = async (): Promise<{ answer: T } | undefined> => {
      try {
        return { answer: await send() };
      } catch (error) {
        if (!(error instanceof Refusal)) return undefined;
        if (!AWAY.includes(error.status)) throw error;
        this.excuses.add(/"code":"(.*?)"/.exec(error.message)?.[1] ?? String(error.status));
        return undefined;
      }
    };
    return (await until(`${name} is answered`, attempt, RESEND_AFTER_MS)).answer;
  }
}

/** Gives back a function that waits until every socket has been lost since now, and has come back by itself. */
export function watchReconnection(people: readonly Person[]): () => Promise<unknown> {
  const before = new Map(people.map((person) => [person, person.connections]));
  const allAreBack = (): boolean =>
    [...before].every(([{ socket, connections }, earlier]) => socket.connected && connections > earlier);
  return () => until("every socket has reconnected", allAreBack);
}
