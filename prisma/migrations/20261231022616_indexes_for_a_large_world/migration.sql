-- AlterTable
ALTER TABLE "LadderLeague" ADD COLUMN     "isFull" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Rival" ADD COLUMN     "scouting" JSONB;

-- CreateTable
CREATE TABLE "DailyFlow" (
    "day" INTEGER NOT NULL,
    "account" TEXT NOT NULL,
    "resource" TEXT NOT NULL,
    "amount" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "DailyFlow_pkey" PRIMARY KEY ("day","account","resource")
);

-- CreateIndex
CREATE INDEX "Club_accountId_nameKey_idx" ON "Club"("accountId", "nameKey");

-- CreateIndex
CREATE INDEX "Club_foundedAt_idx" ON "Club"("foundedAt");

-- CreateIndex
CREATE INDEX "LadderLeague_isFull_idx" ON "LadderLeague"("isFull");

-- Every run of one to three letters. A name holds a text only if it has all of that text's pieces.
CREATE FUNCTION name_pieces(name text) RETURNS text[] LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
RETURN ARRAY(SELECT substr(name, start, size) FROM generate_series(1, length(name)) start, generate_series(1, 3) size);

CREATE INDEX "Club_name_pieces" ON "Club" USING gin (name_pieces("nameKey")) WITH (fastupdate = off);
CREATE INDEX "Club_people_first" ON "Club" (("accountId" IS NULL), "nameKey");
CREATE INDEX "Club_shortest_first" ON "Club" (length("nameKey"), "nameKey");

-- What each holding is named after, for writing off those of a club that closes.
CREATE INDEX "LedgerBalance_owners" ON "LedgerBalance" USING gin (regexp_split_to_array(account, '[:/]'));
