-- DropIndex
DROP INDEX "BattleTally_attack_idx";

-- DropIndex
DROP INDEX "BattleTally_defence_idx";

-- DropIndex
DROP INDEX "BattleTally_loot_idx";

-- AlterTable
ALTER TABLE "BattleTally" ADD COLUMN     "changedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT '1970-01-01 00:00:00 +00:00';

-- AlterTable
ALTER TABLE "RankingEdition" ADD COLUMN     "rankedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT '1970-01-01 00:00:00 +00:00',
ADD COLUMN     "talliedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT '1970-01-01 00:00:00 +00:00';

-- AlterTable
ALTER TABLE "RankingLine" ADD COLUMN     "position" INTEGER;

UPDATE "RankingLine" line SET position = placed.position
FROM (
  SELECT board, "entrantId", row_number() OVER (
    PARTITION BY board ORDER BY rank, coalesce(club."nameKey", alliance."nameKey") COLLATE "C") AS position
  FROM "RankingLine"
    LEFT JOIN "Club" club ON club.id = "entrantId"
    LEFT JOIN "Alliance" alliance ON alliance.id = "entrantId") placed
WHERE (line.board, line."entrantId") = (placed.board, placed."entrantId");

ALTER TABLE "RankingLine" ALTER COLUMN "position" SET NOT NULL;

-- CreateTable
CREATE TABLE "Census" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "takenAt" TIMESTAMPTZ(3) NOT NULL,
    "figures" JSONB NOT NULL,

    CONSTRAINT "Census_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Alliance_foundedAt_idx" ON "Alliance"("foundedAt");

-- CreateIndex
CREATE INDEX "BattleTally_changedAt_idx" ON "BattleTally"("changedAt");

-- CreateIndex
CREATE INDEX "RankingLine_board_position_idx" ON "RankingLine"("board", "position");

-- CreateIndex
CREATE INDEX "RankingLine_board_score_idx" ON "RankingLine"("board", "score");

-- The orders in which searches list their matches.
CREATE INDEX "Club_newest_people_first" ON "Club" (("accountId" IS NULL), "foundedAt" DESC);
CREATE INDEX "Alliance_shortest_first" ON "Alliance" (length("nameKey"), "nameKey");

-- The few jobs that have failed. On an expression, since Prisma's schema cannot hold a partial index.
CREATE INDEX "Job_set_aside" ON "Job" (("setAsideAt" IS NOT NULL)) WHERE "setAsideAt" IS NOT NULL;
