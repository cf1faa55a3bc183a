import { messageOf, PlainError } from "../plain-error";
import { prepareProcess } from "./prepare";

export interface Service {
  /** The loopback port it listens on, if any. */
  port?: number;
  stop(): Promise<void>;
}

/** Sent over the channel, not as arguments, which any user of the machine can read. */
export interface ChildSettings {
  dataDir: string;
  databaseUrl: string;
}

export type Report = { ready: true; port?: number } | { ready: false; message: string };

export const STOP_TIMEOUT_MS = 5_000;

/**
 * The life of a process the launcher started: receive settings, start, report, and stop when the channel to the
 * launcher closes. The system closes it however the launcher ends, so no child outlives it.
 */
export function runAsChild(start: (settings: ChildSettings) => Promise<Service>): void {
  let service: Service | undefined;
  let stopping = false;

  const stop = (): void => {
    if (stopping) return;
    stopping = true;
    setTimeout(() => process.exit(1), STOP_TIMEOUT_MS);
    void Promise.resolve(service?.stop()).finally(() => process.exit(0));
  };
  prepareProcess();
  process.on("disconnect", stop);
  // A terminal or a service manager signals the whole group. The launcher then stops its children in the right order.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => undefined);

  process.once("message", (settings: ChildSettings) => {
    start(settings).then(
      (started) => {
        service = started;
        report({ ready: true, port: started.port });
      },
      (error: unknown) => {
        if (!(error instanceof PlainError)) console.error(error);
        report({ ready: false, message: messageOf(error) }, () => process.exit(1));
      },
    );
  });
  if (!process.connected) stop();
}

function report(message: Report, then = (): void => undefined): void {
  process.send?.(message, undefined, undefined, then);
}
