export type Outage = "diskFull" | "unavailable";

/** From PostgreSQL, the system, Prisma and the driver. The last few have only their wording to go by. */
const DISK_FULL = /\b(53100|ENOSPC)\b|No space left on device/;
const UNREACHABLE = new RegExp(
  [
    "\\b(08\\d{3}|57P0[123]|53300|E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|NOTFOUND|HOSTUNREACH)|P10(01|08|17)|P2037)\\b",
    "connect ENOENT",
    "DatabaseNotReachable|ConnectionClosed|SocketTimeout|Unable to start a transaction",
    "Connection terminated|Client has encountered a connection error|timeout exceeded when trying to connect",
  ].join("|"),
);

interface Wrapped {
  readonly code?: unknown;
  readonly originalCode?: unknown;
  readonly kind?: unknown;
  readonly message?: unknown;
  readonly cause?: Wrapped;
  readonly meta?: { readonly driverAdapterError?: Wrapped };
}

/** A message may quote what someone typed, so it counts only where the database itself gave no code. */
function cluesOf(error: Wrapped | undefined): unknown[] {
  if (!error) return [];
  const inner = error.meta?.driverAdapterError ?? error.cause;
  if (inner) return [error.code, ...cluesOf(inner)];
  return error.originalCode ? [error.originalCode] : [error.code, error.kind, error.message];
}

/** Whether an error is the database's being away or full, rather than a fault of the request or of the code. */
export function outageOf(error: unknown): Outage | undefined {
  if (!(error instanceof Error) || error.name === "PrismaClientValidationError") return undefined;
  const clues = cluesOf(error as Wrapped).join(" ");
  return DISK_FULL.test(clues) ? "diskFull" : UNREACHABLE.test(clues) ? "unavailable" : undefined;
}
