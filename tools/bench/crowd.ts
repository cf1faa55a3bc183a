import type pg from "pg";
import { MAX_MEMBERS } from "@/lib/alliances/rules/balance";
import { BUILDING_KINDS } from "@/lib/ground/rules/buildings";
import { copyRow } from "./copies";

/** Copies the world's one club `clubs` times, each with every building and in a full alliance. */
export async function crowd(client: pg.Client, clubs: number): Promise<void> {
  const [club, alliance] = [`'club' || n`, `'alliance' || n`];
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
  const names = ["id", "name", "nameKey", "tag", "tagKey"].map((column) => `'${column}', ${alliance}`);
  await copyRow(client, "Alliance", Math.ceil(clubs / MAX_MEMBERS), names.join());
  await copyRow(
    client,
    "AllianceMember",
    clubs,
    `'clubId', ${club}, 'allianceId', 'alliance' || (n - 1) / ${MAX_MEMBERS} + 1,
     'role', CASE n % ${MAX_MEMBERS} WHEN 1 THEN 'jarl' ELSE 'karl' END`,
  );
  await client.query("ANALYZE");
}
