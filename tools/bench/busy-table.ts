import { randomUUID } from "node:crypto";
import type { Socket } from "socket.io-client";
import type { NewsPayload } from "@/lib/game/types";
import { MAX_OPEN_OFFERS_TO_ONE, SEATS, TOKENS_DEALT } from "@/lib/trading/rules/tables/balance";
import { RESPONSES } from "@/lib/trading/rules/tables/institutions";
import { added, NO_TOKENS } from "@/lib/trading/rules/tables/tokens";
import type { RemoteCoach } from "../remote-coach";
import type { RunningGame } from "./running-game";

const ONE_OF_EACH = { turkey: 1, coffee: 1, corn: 1 };
const LOST_AFTER_MS = 20_000;

interface Seat {
  readonly coach: RemoteCoach;
  readonly socket: Socket;
  /** When the news of each version came. */
  readonly heardAt: Map<number, number>;
}

/** One of the twelve offers that can be open at once. Its moves alternate between making it and closing it. */
interface Slot {
  readonly offerer: Seat;
  readonly target: Seat;
  last: Promise<Reply | undefined>;
}

type Reply = { ok: true; version: number; offerId?: string } | { ok: false; error: { message: string } };

/** Three people who offer, accept, reject, snatch and cancel as fast as they are told to. */
export class BusyTable {
  private readonly moves: { dueAt: number; acknowledgedAt: number; version: number }[] = [];
  private readonly slots: Slot[];
  private turns = 0;
  private closings = 0;

  private constructor(
    readonly tableId: string,
    private readonly seats: readonly Seat[],
  ) {
    const pairs = seats.flatMap((offerer) =>
      seats.filter((one) => one !== offerer).map((target) => ({ offerer, target })),
    );
    this.slots = Array.from({ length: MAX_OPEN_OFFERS_TO_ONE }, () => pairs)
      .flat()
      .map((pair) => ({ ...pair, last: Promise.resolve(undefined) }));
  }

  /** Seats the first coach and connects all three. The clock doesn't start until `deal`. */
  static async open(game: RunningGame, coaches: readonly RemoteCoach[]): Promise<BusyTable> {
    const seats: Seat[] = [];
    for (const coach of coaches) {
      const [socket, heardAt] = [await game.connect(coach), new Map<number, number>()];
      socket.on("table.changed", ({ version }: NewsPayload<"table.changed">) =>
        heardAt.set(version, performance.now()),
      );
      seats.push({ coach, socket, heardAt });
    }
    const [host] = coaches;
    if (!host || coaches.length !== SEATS) throw new Error("A table needs three coaches");
    return new BusyTable((await host.do("table.open", { private: true })).tableId, seats);
  }

  async deal(): Promise<void> {
    for (const { coach } of this.seats.slice(1)) await coach.do("table.join", { tableId: this.tableId });
  }

  /** A move that has to wait for the one before it is still timed from `dueAt`, so a stall counts in full. */
  async move(dueAt: number): Promise<void> {
    const slot = this.slots[this.turns++ % this.slots.length];
    if (!slot) throw new Error("A table has no offers to make");
    slot.last = slot.last.then(async (last) => {
      const reply = await this.send(slot, last?.ok ? last.offerId : undefined);
      if (!reply.ok) throw new Error(`A move was refused: ${reply.error.message}`);
      this.moves.push({ dueAt, acknowledgedAt: performance.now(), version: reply.version });
      return reply;
    });
    await slot.last;
  }

  private send({ offerer, target }: Slot, offerId: string | undefined): Promise<Reply> {
    const emit = ({ socket }: Seat, event: string, input: object): Promise<Reply> =>
      socket.timeout(LOST_AFTER_MS).emitWithAck(event, { ...input, requestId: randomUUID() });
    if (offerId === undefined) {
      return emit(offerer, "makeOffer", {
        targetId: target.coach.clubId,
        offering: ONE_OF_EACH,
        requesting: ONE_OF_EACH,
      });
    }
    const response = RESPONSES[this.closings++ % (RESPONSES.length + 1)];
    return response ? emit(target, "respondToOffer", { offerId, response }) : emit(offerer, "cancelOffer", { offerId });
  }

  /** Checks what is stored, and gives each move's time from falling due until it was acknowledged and heard by all. */
  async times(): Promise<number[]> {
    const table = await this.seats[0]?.coach.ask("table.state", { tableId: this.tableId });
    const totals = Object.values(table?.players.map(({ tokens }) => tokens).reduce(added) ?? NO_TOKENS);
    if (totals.some((total) => total !== TOKENS_DEALT)) throw new Error(`The tokens add up to ${totals.join()}`);
    if (table?.version !== SEATS + this.moves.length) throw new Error("The moves stored aren't those acknowledged");
    return this.moves.map(({ dueAt, acknowledgedAt, version }) => {
      const doneAt = Math.max(acknowledgedAt, ...this.seats.map(({ heardAt }) => heardAt.get(version) ?? NaN));
      if (Number.isNaN(doneAt)) throw new Error("A move was not heard at every seat");
      return doneAt - dueAt;
    });
  }
}
