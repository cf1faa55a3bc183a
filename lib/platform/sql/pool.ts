import pg from "pg";
import { Batch } from "./batch";
import { Line } from "./line";
import { Transaction } from "./transaction";

const POOL_SIZE = 10;
/** A new connection has to learn the schema and plan every statement again. */
const IDLE_CONNECTION_KEPT_MS = 600_000;
export const PATIENCE_MS = 30_000;

/** The process's connections to the database. Prisma and SQL written by hand both go through it. */
export class Pool {
  private readonly connections: pg.Pool;
  private latest: Batch | undefined;

  constructor(
    connectionString: string,
    private readonly onDropped: (error: Error) => void,
  ) {
    this.connections = new pg.Pool({
      connectionString,
      pipeline: true,
      max: POOL_SIZE,
      idleTimeoutMillis: IDLE_CONNECTION_KEPT_MS,
      connectionTimeoutMillis: PATIENCE_MS,
      // Prisma sends times without a zone. Compiling a statement takes longer than any of the game's would gain by it.
      options: "-c timezone=UTC -c jit=off",
    }).on("error", onDropped);
  }

  get batch(): Batch {
    if (!this.latest?.hasRoom) this.latest = new Batch(this.takeLine());
    return this.latest;
  }

  async begin(): Promise<Transaction> {
    return new Transaction(await this.takeLine());
  }

  async end(): Promise<void> {
    if (!this.connections.ending) await this.connections.end();
  }

  private async takeLine(): Promise<Line> {
    return new Line(await this.connections.connect(), this.onDropped);
  }
}
