-- AlterTable
ALTER TABLE "TableMove" ADD COLUMN     "happened" JSONB;

-- AlterTable
ALTER TABLE "TableSeat" ADD COLUMN     "droppedAt" TIMESTAMPTZ(3),
ADD COLUMN     "prize" INTEGER,
ADD COLUMN     "prizeDay" INTEGER;

-- AlterTable
ALTER TABLE "TradeTable" ADD COLUMN     "endedAt" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "TableRound" (
    "round" INTEGER NOT NULL,
    "halves" BIGINT NOT NULL,
    "trades" BIGINT NOT NULL,
    "snatches" BIGINT NOT NULL,
    "points" BIGINT NOT NULL,

    CONSTRAINT "TableRound_pkey" PRIMARY KEY ("round")
);

-- CreateIndex
CREATE UNIQUE INDEX "TableSeat_clubId_prizeDay_key" ON "TableSeat"("clubId", "prizeDay");

-- CreateIndex
CREATE INDEX "TradeTable_endedAt_idx" ON "TradeTable"("endedAt");

UPDATE "TradeTable" SET "endedAt" = "seenAt" WHERE state ->> 'phase' = 'results';

ALTER TABLE "TableSeat" ADD CONSTRAINT "TableSeat_prize_check" CHECK (prize >= 0);
