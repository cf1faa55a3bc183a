import pg from "pg";
import type { Line, Statement } from "./line";

/** What PostgreSQL says to every statement that follows a failed one. */
const ALREADY_FAILED = "25P02";

/**
 * One transaction on one line. Not every statement is waited for, so one that fails is remembered: it is the error of
 * whatever comes next, and at the latest of the commit.
 */
export class Transaction {
  private failure: unknown;
  private isOpen = true;

  constructor(private readonly line: Line) {
    this.post({ text: "BEGIN" });
  }

  async send(statement: Statement): Promise<pg.QueryResult> {
    this.requireOpen();
    try {
      return await this.line.send(statement);
    } catch (error) {
      if (!(error instanceof pg.DatabaseError && error.code === ALREADY_FAILED)) this.failure = error;
      throw this.failure;
    }
  }

  post(statement: Statement): void {
    this.requireOpen();
    this.send(statement).catch(() => undefined);
  }

  async commit(): Promise<void> {
    this.requireOpen();
    // To commit a transaction that has failed is no error: the answer just says that it was rolled back.
    if ((await this.end("COMMIT")) !== "COMMIT") throw this.failure;
  }

  async rollBack(): Promise<void> {
    if (this.isOpen) await this.end("ROLLBACK").catch(() => undefined);
  }

  /** Once it has ended, the connection may be someone else's. */
  private requireOpen(): void {
    if (!this.isOpen) throw new Error("The transaction has already ended");
  }

  private async end(text: "COMMIT" | "ROLLBACK"): Promise<string> {
    this.isOpen = false;
    let answer: pg.QueryResult | undefined;
    try {
      answer = await this.line.send({ text });
      return answer.command;
    } finally {
      this.line.release(answer === undefined);
    }
  }
}
