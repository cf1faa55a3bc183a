import type pg from "pg";
import { MAX_MEMBERS } from "@/lib/alliances/rules/balance";

/** Copies the first row of a table `count` times. `changes` is SQL for names and values by turns, in terms of `n`. */
export function copyRow(client: pg.Client, table: string, count: number, changes: string): Promise<unknown> {
  return client.query(`
    INSERT INTO "${table}" SELECT copy.* FROM (SELECT * FROM "${table}" LIMIT 1) model, generate_series(1, ${count}) n,
      LATERAL jsonb_populate_record(model.*::"${table}", jsonb_build_object(${changes})) copy`);
}

/** The `changes` that give several columns one value. */
export const alike = (columns: string[], value: string): string => columns.map((name) => `'${name}', ${value}`).join();

/** Copies the world's one alliance, and fills the copies with the clubs `club1` to `club<clubs>`. */
export async function copyAlliances(client: pg.Client, clubs: number): Promise<void> {
  const names = alike(["id", "name", "nameKey", "tag", "tagKey"], `'alliance' || n`);
  await copyRow(client, "Alliance", Math.ceil(clubs / MAX_MEMBERS), names);
  await copyRow(
    client,
    "AllianceMember",
    clubs,
    `'clubId', 'club' || n, 'allianceId', 'alliance' || (n - 1) / ${MAX_MEMBERS} + 1,
     'role', CASE n % ${MAX_MEMBERS} WHEN 1 THEN 'jarl' ELSE 'karl' END`,
  );
  await client.query(
    `UPDATE "Alliance" own SET "memberCount" = (SELECT count(*) FROM "AllianceMember" WHERE "allianceId" = own.id)`,
  );
}

export interface Owned {
  readonly table: string;
  /** The column that holds the club's id, alone or inside a longer one. */
  readonly owner: string;
  /** SQL for some columns, in terms of `n` and `model`. */
  readonly set?: Readonly<Record<string, string>>;
}

/** Gives each of `club1` to `club<clubs>` the rows of one of the model clubs, with its own id wherever that one's stood. */
export async function copyOwned(
  client: pg.Client,
  { table, owner, set = {} }: Owned,
  { modelIds, clubs }: { modelIds: readonly string[]; clubs: number },
): Promise<void> {
  const { rows: columns } = await client.query<{ name: string; type: string }>(
    `SELECT column_name AS name, udt_name AS type FROM information_schema.columns
     WHERE table_schema = 'public' AND table_name = $1 AND coalesce(column_default, '') NOT LIKE 'nextval%'`,
    [table],
  );
  const values = columns.map(({ name, type }) => {
    const mayHoldIds = ["text", "_text", "jsonb"].includes(type);
    return (
      set[name] ?? (mayHoldIds ? `replace(model."${name}"::text, model_id, 'club' || n)::${type}` : `model."${name}"`)
    );
  });
  await client.query(
    `WITH model AS MATERIALIZED (
       SELECT owned.*, model_id, place FROM "${table}" owned
       JOIN unnest($1::text[]) WITH ORDINALITY club(model_id, place) ON strpos(owned."${owner}"::text, model_id) > 0)
     INSERT INTO "${table}" (${columns.map(({ name }) => `"${name}"`).join()})
     SELECT ${values.join()} FROM generate_series(1, ${clubs}) n JOIN model ON place = 1 + n % ${modelIds.length}`,
    [modelIds],
  );
}
