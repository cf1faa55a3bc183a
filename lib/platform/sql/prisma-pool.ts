import pg from "pg";
import type { Prisma } from "../generated/client";
import type { Statement } from "./line";
import type { Pool } from "./pool";
import type { Transaction } from "./transaction";

/** Never sent. Prisma doesn't say which connection a transaction has, so it is asked this, and answers with a number. */
const WHICH_TRANSACTION = "-- which transaction";

type Answer = Partial<pg.QueryResult>;

/** Our pool in the guise of one of pg's, which is what Prisma's adapter takes. */
export class PrismaPool {
  readonly asPg: pg.Pool;
  private readonly open = new Map<number, Transaction>();
  private begun = 0;

  constructor(private readonly pool: Pool) {
    this.asPg = Object.assign(new pg.Pool(), {
      query: (statement: Statement) => pool.batch.add(statement),
      connect: () => this.connect(),
    });
  }

  /** The transaction behind the client that `$transaction` gave. */
  async transactionOf(db: Prisma.TransactionClient): Promise<Transaction> {
    const transaction = this.open.get(await db.$executeRawUnsafe(WHICH_TRANSACTION));
    if (!transaction) throw new Error("Prisma is in a transaction that it did not begin here");
    return transaction;
  }

  /** Prisma takes a connection only to begin a transaction on it. */
  private async connect(): Promise<object> {
    const transaction = await this.pool.begin();
    const number = ++this.begun;
    this.open.set(number, transaction);
    async function query(statement: Statement): Promise<Answer> {
      if (statement.text === "BEGIN" || statement.text === WHICH_TRANSACTION) return { rowCount: number };
      if (statement.text === "COMMIT") await transaction.commit();
      else if (statement.text === "ROLLBACK") await transaction.rollBack();
      else return transaction.send(statement);
      return {};
    }
    const release = (): void => {
      this.open.delete(number);
      void transaction.rollBack();
    };
    // The line reports a dropped connection itself.
    return { query, release, on: () => undefined, removeListener: () => undefined };
  }
}
