import pg from "pg";
import { Prisma } from "../generated/client";
import type { Statement } from "./line";
import type { Pool } from "./pool";
import type { Transaction } from "./transaction";

type Written = [TemplateStringsArray | Prisma.Sql, ...unknown[]];
export type NameOf = (statement: { readonly sql: string }) => string;

/** SQL written by hand. Prisma has nothing to add to it, and its way there costs more than the driver's whole work. */
export interface DirectSql {
  $queryRaw<Rows = unknown>(...written: Written): Promise<Rows>;
  $executeRaw(...written: Written): Promise<number>;
  /**
   * For a write whose answer nobody needs. In a transaction it is not waited for: if it fails, so does the next
   * statement or the commit, with its error.
   */
  $write(...written: Written): Promise<void>;
}

/** Where `pg` would give a string and Prisma does not. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, BigInt);
types.setTypeParser(pg.types.builtins.NUMERIC, (text) => new Prisma.Decimal(text));

/** Most statements have one text for good, which is then joined and hashed once. */
const texts = new WeakMap<TemplateStringsArray, string>();

function statementOf(nameOf: NameOf, [first, ...values]: Written): Statement {
  const isPlain = "raw" in first && !values.some((value) => value instanceof Prisma.Sql);
  const known = isPlain && texts.get(first);
  if (known) return { name: nameOf({ sql: known }), text: known, values, types };
  const { text, values: all } = "raw" in first ? Prisma.sql(first, ...values) : first;
  if (isPlain) texts.set(first, text);
  return { name: nameOf({ sql: text }), text, values: all, types };
}

/** In the shape of Prisma's, which is how conflicts and outages are told apart. */
function rethrow(error: unknown): never {
  if (!(error instanceof pg.DatabaseError)) throw error;
  throw new Error(error.message, { cause: { originalCode: error.code } });
}

const rowsOf = <Rows>({ rows }: pg.QueryResult): Rows => rows as Rows;
const countOf = ({ rowCount }: pg.QueryResult): number => rowCount ?? 0;

export function directlyTo(pool: Pool, nameOf: NameOf): DirectSql {
  const write = (...written: Written): Promise<pg.QueryResult> => pool.batch.add(statementOf(nameOf, written));
  return {
    $queryRaw: <Rows>(...written: Written) =>
      pool.batch.addOrShare(statementOf(nameOf, written)).then(rowsOf<Rows>, rethrow),
    $executeRaw: (...written) => write(...written).then(countOf, rethrow),
    $write: (...written) => write(...written).then(() => undefined, rethrow),
  };
}

export function directlyIn(transaction: Transaction, nameOf: NameOf): DirectSql {
  const send = (written: Written): Promise<pg.QueryResult> => transaction.send(statementOf(nameOf, written));
  return {
    $queryRaw: <Rows>(...written: Written) => send(written).then(rowsOf<Rows>, rethrow),
    $executeRaw: (...written) => send(written).then(countOf, rethrow),
    $write: async (...written) => transaction.post(statementOf(nameOf, written)),
  };
}
