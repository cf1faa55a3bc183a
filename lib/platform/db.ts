import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import type { Logger } from "pino";
import { withDirectSql } from "./direct-sql";
import { PrismaClient, type Prisma } from "./generated/client";
import { hotStatementNames } from "./statement-names";

/** The pool, or one transaction's client. */
export type Db = Prisma.TransactionClient;

const POOL_SIZE = 10;
/** A new connection has to learn the schema and plan every statement again. */
const IDLE_CONNECTION_KEPT_MS = 600_000;
const TRANSACTION_PATIENCE_MS = 30_000;

class Adapter extends PrismaPg {
  pool: pg.Pool | undefined;

  override async connect(): ReturnType<PrismaPg["connect"]> {
    const connected = await super.connect();
    this.pool = connected.underlyingDriver();
    return connected;
  }
}

/** `ownsSessions` is false for the embedded database, whose one session all connections share. */
export function connect(connectionString: string, log: Logger, ownsSessions = false): PrismaClient {
  const dropped = ({ message }: Error): void => log.warn({ reason: message }, "a database connection dropped");
  // The adapter sends times without a zone, so the server must read them as UTC whatever its own setting.
  const pool = {
    connectionString,
    max: POOL_SIZE,
    idleTimeoutMillis: IDLE_CONNECTION_KEPT_MS,
    connectionTimeoutMillis: TRANSACTION_PATIENCE_MS,
    // Compiling a statement takes longer than any of the game's statements would gain by it.
    options: "-c timezone=UTC -c jit=off",
  };
  const nameOf = ownsSessions ? hotStatementNames() : () => "";
  const adapter = new Adapter(pool, {
    onPoolError: dropped,
    onConnectionError: dropped,
    statementNameGenerator: nameOf,
  });
  const client = new PrismaClient({
    adapter,
    // Any other format takes a stack trace at every call.
    errorFormat: "minimal",
    transactionOptions: { maxWait: TRANSACTION_PATIENCE_MS, timeout: TRANSACTION_PATIENCE_MS },
  });
  return withDirectSql(client, { pool: () => adapter.pool, nameOf });
}
