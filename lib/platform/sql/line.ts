import type pg from "pg";

export type Statement = pg.QueryConfig<unknown[]>;

/**
 * A connection that has been taken from the pool. Waking the database costs more than most statements do, so all that
 * are sent in one turn of the event loop leave together, and none waits for the answer to the one before.
 */
export class Line {
  private isCorked = false;

  constructor(
    private readonly client: pg.PoolClient,
    private readonly onDropped: (error: Error) => void,
  ) {
    client.on("error", onDropped);
  }

  send(statement: Statement): Promise<pg.QueryResult> {
    if (!this.isCorked) {
      const { stream } = this.client.connection;
      this.isCorked = true;
      stream.cork();
      setImmediate(() => {
        this.isCorked = false;
        stream.uncork();
      });
    }
    return this.client.query(statement);
  }

  /** A connection in doubt is closed, not used again. */
  release(isInDoubt: boolean): void {
    this.client.release(isInDoubt);
    this.client.off("error", this.onDropped);
  }
}
