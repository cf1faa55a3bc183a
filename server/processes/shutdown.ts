import { messageOf, PlainError } from "../plain-error";

const SHUTDOWN_TIMEOUT_MS = 20_000;

/** The way out of a command: whatever it started is stopped, last first, on success, failure or a signal. */
export class Shutdown {
  /** A signal is how the game is meant to end, but it cuts any other command short. */
  signalsAreSuccess = false;
  private readonly steps: (() => Promise<unknown>)[] = [];
  private begun = false;

  constructor() {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
      process.on(signal, () => void this.exit(this.signalsAreSuccess ? 0 : 1));
  }

  defer(step: () => Promise<unknown>): void {
    this.steps.push(step);
  }

  fail(error: unknown): Promise<void> {
    // Stopping in the middle of a start makes the rest of that start fail, which is no news.
    if (!this.begun) console.error(error instanceof PlainError ? error.message : error);
    return this.exit(1);
  }

  async exit(code: number): Promise<void> {
    if (this.begun) return;
    this.begun = true;
    setTimeout(() => process.exit(1), SHUTDOWN_TIMEOUT_MS);
    for (let step = this.steps.pop(); step; step = this.steps.pop()) {
      await step().catch((error: unknown) => console.error(`While stopping: ${messageOf(error)}`));
    }
    process.exit(code);
  }
}
