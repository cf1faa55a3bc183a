import { PrismaPg } from "@prisma/adapter-pg";
import type { Logger } from "pino";
import { PrismaClient, type Prisma } from "./generated/client";
import { directlyIn, directlyTo, type DirectSql } from "./sql/direct";
import { PATIENCE_MS, Pool } from "./sql/pool";
import { PrismaPool } from "./sql/prisma-pool";
import { hotStatementNames } from "./sql/statement-names";

type Models = Omit<Prisma.TransactionClient, keyof DirectSql | "$transaction">;

/** The pool, or one transaction's client. */
export type Db = Models & DirectSql;

export interface Database extends Db {
  $transaction<Result>(work: (db: Db) => Promise<Result>, options?: { timeout: number }): Promise<Result>;
  $disconnect(): Promise<void>;
}

/** Prisma's clients are proxies themselves, and can't be copied. */
function withModels<Own extends object>(own: Own, models: Models): Models & Own {
  const get = (_own: Own, key: string | symbol): unknown => Reflect.get(Object.hasOwn(own, key) ? own : models, key);
  return new Proxy(own, { get }) as Models & Own;
}

/** `ownsSessions` is false for the embedded database, whose one session all connections share. */
export function connect(connectionString: string, log: Logger, ownsSessions = false): Database {
  const pool = new Pool(connectionString, ({ message }) =>
    log.warn({ reason: message }, "a database connection dropped"),
  );
  const prismaPool = new PrismaPool(pool);
  const nameOf = ownsSessions ? hotStatementNames() : () => "";
  const client = new PrismaClient({
    adapter: new PrismaPg(prismaPool.asPg, { statementNameGenerator: nameOf }),
    // Any other format takes a stack trace at every call.
    errorFormat: "minimal",
    transactionOptions: { maxWait: PATIENCE_MS, timeout: PATIENCE_MS },
  });
  const own: Omit<Database, keyof Models> = {
    ...directlyTo(pool, nameOf),
    $transaction: (work, options) =>
      client.$transaction(
        async (db) => work(withModels(directlyIn(await prismaPool.transactionOf(db), nameOf), db)),
        options,
      ),
    async $disconnect() {
      await client.$disconnect();
      await pool.end();
    },
  };
  return withModels(own, client);
}
