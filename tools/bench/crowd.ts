import type pg from "pg";
import { BUILDING_KINDS } from "@/lib/ground/rules/buildings";
import { copyAlliances, copyRow } from "./copies";

/** Copies the world's one club `clubs` times, each with every building and in a full alliance. */
export async function crowd(client: pg.Client, clubs: number): Promise<void> {
  const club = `'club' || n`;
  await copyRow(client, "Club", clubs, `'id', ${club}, 'name', ${club}, 'nameKey', ${club}, 'accountId', NULL`);
  await copyRow(client, "Ground", clubs, `'id', ${club}, 'clubId', ${club}`);
  for (const kind of BUILDING_KINDS) {
    await copyRow(
      client,
      "Building",
      clubs,
      `'groundId', ${club}, 'kind', '${kind}', 'level', 1 + abs(hashtext('${kind}' || n)) % 6`,
    );
  }
  await copyAlliances(client, clubs);
  await client.query("ANALYZE");
}
