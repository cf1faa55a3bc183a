import type { Shutdown } from "../processes/shutdown";

export interface StartOptions {
  dev?: boolean;
  /** A checkout builds its pages here, once nothing else stands in the way of starting. */
  buildPages?: () => Promise<void>;
}

export type Run = (shutdown: Shutdown, args: readonly string[], options: StartOptions) => Promise<void>;

export interface CliCommand {
  /** Its name and then its arguments. Those in brackets may be left out. */
  readonly usage: string;
  readonly summary: string;
  readonly help: string;
  /** Only the command that is run is loaded, and most need little of the game. */
  load(): Promise<Run>;
}
