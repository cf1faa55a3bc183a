import { fork, type ChildProcess } from "node:child_process";
import path from "node:path";
import { messageOf, PlainError } from "../plain-error";
import { STOP_TIMEOUT_MS, type ChildSettings, type Report } from "./child";

const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 5_000;
/** A child that has served this long is worth having back at once. One that can't start or stay up is not hurried. */
const STEADY_MS = 1_000;

/** A child process that is started again whenever it dies, ever more slowly if it keeps dying. */
export class Supervised {
  ready = false;
  port: number | undefined;
  private child: ChildProcess | undefined;
  private stopped = false;
  private retryMs = FIRST_RETRY_MS;
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly file: string,
    private readonly settings: ChildSettings,
  ) {}

  /** Resolves when the child is ready. A failure of this first start is final. */
  start(): Promise<void> {
    const child = fork(this.file, { execArgv: process.execArgv.filter((flag) => flag === "--enable-source-maps") });
    this.child = child;
    child.send(this.settings, () => undefined);
    return new Promise((resolve, reject) => {
      child.once("error", reject);
      child.once("exit", () => reject(new PlainError(`The ${this.name} stopped before it was ready.`)));
      child.once("message", (report: Report) => {
        if (!report.ready) return reject(new PlainError(report.message));
        this.watch(child, report.port);
        resolve();
      });
    });
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.ready = false;
    clearTimeout(this.retry);
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    const exited = new Promise((resolve) => child.once("exit", resolve));
    const force = setTimeout(() => child.kill("SIGKILL"), STOP_TIMEOUT_MS + 1_000);
    if (child.connected) child.disconnect();
    await exited;
    clearTimeout(force);
  }

  private get name(): string {
    return path.parse(this.file).name;
  }

  private watch(child: ChildProcess, port: number | undefined): void {
    const readyAt = performance.now();
    this.ready = true;
    this.port = port;
    child.once("exit", (code, signal) => {
      this.ready = false;
      if (performance.now() - readyAt > STEADY_MS) this.retryMs = FIRST_RETRY_MS;
      this.restartLater(`The ${this.name} stopped (${signal ?? `exit code ${code}`}).`);
    });
  }

  private restartLater(reason: string): void {
    if (this.stopped) return;
    console.error(`${reason} Starting it again.`);
    this.retry = setTimeout(() => this.start().catch((error) => this.restartLater(messageOf(error))), this.retryMs);
    this.retryMs = Math.min(this.retryMs * 2, LAST_RETRY_MS);
  }
}
