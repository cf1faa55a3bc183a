import { mkdir, readdir, rm, stat } from "node:fs/promises";
import path from "node:path";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import { withConnection } from "../database/connection";
import { messageOf } from "../plain-error";
import { writeBackup } from "./write";

/** How many of each kind stay in the data folder. */
const KEPT = { daily: 7, "before-migration": 3, "before-restore": 3 } as const;
type Occasion = keyof typeof KEPT;

interface Place {
  readonly databaseUrl: string;
  readonly dataDir: string;
}

/** Newest first, since their names hold their time. */
async function backupsOf({ dataDir }: Place, occasion: Occasion): Promise<string[]> {
  const folder = path.join(dataDir, "backups");
  const names = await readdir(folder).catch(() => []);
  const own = names.filter((name) => new RegExp(`^${occasion}-[\\dT-]+Z\\.banda$`).test(name));
  return own.map((name) => path.join(folder, name)).sort((a, b) => b.localeCompare(a));
}

/** Writes a backup into the data folder, drops the oldest of its kind, and says where it is. */
export async function keepBackup(place: Place, occasion: Occasion, now = Date.now()): Promise<string> {
  const name = `${occasion}-${new Date(now).toISOString().replaceAll(/[:.]/g, "-")}.banda`;
  const file = path.join(place.dataDir, "backups", name);
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
  await writeBackup(place.databaseUrl, file);
  for (const old of (await backupsOf(place, occasion)).slice(KEPT[occasion])) await rm(old);
  return file;
}

/** A day after the latest one, or after the world was made. */
export async function backUpIfDue(place: Place, now = Date.now()): Promise<void> {
  const [latest] = await backupsOf(place, "daily");
  const { rows } = await withConnection(place.databaseUrl, (client) =>
    client.query<{ createdAt: Date }>(`SELECT "createdAt" FROM "World"`),
  );
  const since = latest ? (await stat(latest)).mtime : rows[0]?.createdAt;
  if (since && now - since.getTime() >= DAY) await keepBackup(place, "daily", now);
}

/** Looks at once, since a laptop's game may never run for an hour on end, and then hourly. Gives back its stop. */
export function backUpDaily(place: Place): () => Promise<void> {
  let running = Promise.resolve();
  const look = (): void => {
    running = backUpIfDue(place).catch((error: unknown) => console.error(messageOf(error)));
  };
  const timer = setInterval(look, HOUR);
  look();
  return () => {
    clearInterval(timer);
    return running;
  };
}
