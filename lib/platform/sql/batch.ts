import type pg from "pg";
import type { Line, Statement } from "./line";

/** More would be better off on another connection, and another of the database's cores. */
const MOST_STATEMENTS = 32;
const A_READ = /^\s*SELECT/;

const isSame = (one: unknown, other: unknown): boolean =>
  one === other ||
  (Array.isArray(one) &&
    Array.isArray(other) &&
    one.length === other.length &&
    one.every((item, at) => item === other[at]));

/** Statements outside any transaction that were asked for at about the same moment, and share a connection. */
export class Batch {
  private readonly sent: { readonly statement: Statement; readonly result: Promise<pg.QueryResult> }[] = [];
  private hasLeft = false;

  constructor(private readonly line: Promise<Line>) {
    line.then(
      (taken) => setImmediate(() => void this.finish(taken)),
      () => (this.hasLeft = true),
    );
  }

  get hasRoom(): boolean {
    return !this.hasLeft && this.sent.length < MOST_STATEMENTS;
  }

  add(statement: Statement): Promise<pg.QueryResult> {
    const result = this.line.then((line) => line.send(statement));
    this.sent.push({ statement, result });
    return result;
  }

  /** The parts of a page often read the same row. Nothing has left yet, so one answer is as fresh for both. */
  addOrShare(statement: Statement): Promise<pg.QueryResult> {
    const { text, values = [] } = statement;
    const twin = this.sent.find(
      ({ statement: other }) => other.text === text && values.every((value, at) => isSame(value, other.values?.[at])),
    );
    if (!twin || !A_READ.test(text)) return this.add(statement);
    return twin.result.then((result) => ({ ...result, rows: [...result.rows] }));
  }

  private async finish(line: Line): Promise<void> {
    this.hasLeft = true;
    const outcomes = await Promise.allSettled(this.sent.map(({ result }) => result));
    line.release(outcomes.some(({ status }) => status === "rejected"));
  }
}
