import { defineHandler, type Db, type Reader } from "@/lib/platform";
import { standsContested } from "@/lib/world";
import type { Day } from "./census";

/** What the end of a day would no longer show. Alliances go by their tags, and the arena's locals by none. */
export type Note =
  | { readonly kind: "firstSitting"; readonly bot: number; readonly works: number }
  | {
      readonly kind: "return";
      readonly bot: number;
      readonly found: number;
      readonly expected: number;
      readonly fullTills: number;
    }
  | { readonly kind: "arena"; readonly attacker: string | null; readonly holder: string | null; readonly won: boolean };

/** The simulation's own tables stand beside the game's, and commit with them. It answers with the cast that began them. */
export async function openJournal(db: Db, cast: string): Promise<string> {
  await db.$executeRaw`CREATE SCHEMA IF NOT EXISTS sim`;
  await db.$executeRaw`CREATE TABLE IF NOT EXISTS sim.note (id serial, at float8, note json)`;
  await db.$executeRaw`CREATE TABLE IF NOT EXISTS sim.day (day int PRIMARY KEY, record json)`;
  await db.$executeRaw`CREATE TABLE IF NOT EXISTS sim.run (options text)`;
  await db.$executeRaw`INSERT INTO sim.run SELECT ${cast} WHERE NOT EXISTS (SELECT FROM sim.run)`;
  const [{ options }] = await db.$queryRaw<[{ options: string }]>`SELECT options FROM sim.run`;
  return options;
}

export async function jot({ db, worldNow }: Reader, note: Note): Promise<void> {
  await db.$executeRaw`INSERT INTO sim.note (at, note) VALUES (${worldNow}::float8, ${JSON.stringify(note)}::json)`;
}

export async function notesSince(db: Db, since: number): Promise<Note[]> {
  const rows = await db.$queryRaw<{ note: Note }[]>`SELECT note FROM sim.note WHERE at > ${since}::float8 ORDER BY id`;
  return rows.map(({ note }) => note);
}

export async function fileDay(db: Db, day: Day): Promise<void> {
  await db.$executeRaw`INSERT INTO sim.day VALUES (${day.day}, ${JSON.stringify(day)}::json)`;
}

export async function filedDays(db: Db): Promise<Day[]> {
  const rows = await db.$queryRaw<{ record: Day }[]>`SELECT record FROM sim.day ORDER BY day`;
  return rows.map(({ record }) => record);
}

async function tagOf(db: Db, clubId: string | null | undefined): Promise<string | null> {
  return clubId ? ((await db.alliance.findFirst({ where: { members: { some: { clubId } } } }))?.tag ?? null) : null;
}

export const watchArena = defineHandler(
  standsContested,
  async (context, { site, attackers, defenders, attackersWon }) => {
    if (site.kind !== "arena") return;
    const [attacker, holder] = [
      await tagOf(context.db, attackers[0]?.clubId),
      await tagOf(context.db, defenders[0]?.clubId),
    ];
    await jot(context, { kind: "arena", attacker, holder, won: attackersWon });
  },
);
