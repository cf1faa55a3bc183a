import { expect, test } from "vitest";
import { temporaryFolder } from "@/test/temporary-folder";
import { missingSql } from "./diff";

test("a column that no migration adds is drift, and a hand-written check is not", async () => {
  const schema = temporaryFolder({
    "schema.prisma": `datasource db {\n provider = "postgresql"\n}\nmodel Ball {\n id Int @id\n size Int\n}`,
  });
  const migrations = temporaryFolder({
    "1_ball/migration.sql": `CREATE TABLE "Ball" ("id" INTEGER PRIMARY KEY CHECK ("id" > 0));`,
  });
  expect(await missingSql(schema, migrations)).toMatch(
    /^-- AlterTable\s+ALTER TABLE "Ball" ADD COLUMN\s+"size"[^;]+;\n$/,
  );
});
