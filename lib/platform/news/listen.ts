import pg from "pg";
import type { Runtime } from "../runtime";
import { NEWS_CHANNEL, newsAssembler, type Dispatch } from "./wire";

const RECONNECT_DELAY_MS = 500;

export interface NewsListener {
  onNews(dispatch: Dispatch): void;
  /** The connection was lost and is back: whatever was sent in between is gone. */
  onGap(): void;
}

/** Hears every process's news, in the order of their commits, until stopped. */
export async function listenForNews(runtime: Runtime, listener: NewsListener): Promise<{ stop(): Promise<void> }> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  async function connect(): Promise<void> {
    const assemble = newsAssembler();
    client = new pg.Client({ connectionString: runtime.databaseUrl, keepAlive: true });
    client.on("error", ({ message }) => runtime.log.warn({ reason: message }, "the news connection dropped"));
    client.once("end", () => {
      if (!stopped) retry = setTimeout(reconnect, RECONNECT_DELAY_MS);
    });
    client.on("notification", ({ payload = "" }) => assemble(payload).forEach(listener.onNews));
    await client.connect();
    await client.query(`LISTEN ${NEWS_CHANNEL}`);
  }

  function reconnect(): void {
    // Ending a failed client schedules the next try.
    connect().then(listener.onGap, () => client.end());
  }

  await connect();
  return {
    async stop() {
      stopped = true;
      clearTimeout(retry);
      await client.end();
    },
  };
}
