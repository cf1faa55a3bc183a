import pg from "pg";
import { Prisma, type PrismaClient } from "./generated/client";

interface Driver {
  /** Prisma's own pool, once it has opened one. */
  pool(): pg.Pool | undefined;
  nameOf(statement: { readonly sql: string }): string | undefined;
}

type Statement = [TemplateStringsArray | Prisma.Sql, ...unknown[]];

/** Where `pg` would give a string and Prisma does not. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, BigInt);
types.setTypeParser(pg.types.builtins.NUMERIC, (text) => new Prisma.Decimal(text));

/** In the shape of Prisma's, which is how conflicts and outages are told apart. */
function rethrow(error: unknown): never {
  if (!(error instanceof pg.DatabaseError)) throw error;
  throw new Error(error.message, { cause: { originalCode: error.code } });
}

/**
 * The same client, except that SQL written by hand goes straight to the pool unless it is in a transaction. Prisma has
 * nothing to add to such a statement, and its way there costs more than the driver's whole work.
 */
export function withDirectSql(client: PrismaClient, driver: Driver): PrismaClient {
  const direct =
    (method: "$queryRaw" | "$executeRaw", read: (result: pg.QueryResult) => unknown) =>
    (...[first, ...rest]: Statement): Promise<unknown> => {
      const pool = driver.pool();
      if (!pool || pool.ending) return client[method](first, ...rest);
      const { text, values } = "raw" in first ? Prisma.sql(first, ...rest) : first;
      return pool.query({ name: driver.nameOf({ sql: text }), text, values, types }).then(read, rethrow);
    };
  return Object.create(client, {
    $queryRaw: { value: direct("$queryRaw", ({ rows }) => rows) },
    $executeRaw: { value: direct("$executeRaw", ({ rowCount }) => rowCount ?? 0) },
    // Or a transaction's client would inherit the two above, and write outside it.
    $transaction: { value: client.$transaction.bind(client) },
  });
}
