-- Matches stored as plain JSON cannot be read once they are compressed.
DELETE FROM "Match";

-- AlterTable
ALTER TABLE "Match" DROP COLUMN "fixture",
ADD COLUMN     "fixture" BYTEA NOT NULL,
DROP COLUMN "record",
ADD COLUMN     "record" BYTEA NOT NULL;

-- CreateTable
CREATE TABLE "GoalReplay" (
    "matchId" TEXT NOT NULL,
    "goal" INTEGER NOT NULL,
    "film" BYTEA NOT NULL,

    CONSTRAINT "GoalReplay_pkey" PRIMARY KEY ("matchId","goal")
);

-- CreateTable
CREATE TABLE "GhostBoard" (
    "clubId" TEXT NOT NULL,
    "rules" JSONB NOT NULL,
    "extraRules" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "GhostBoard_pkey" PRIMARY KEY ("clubId")
);

-- AddForeignKey
ALTER TABLE "GoalReplay" ADD CONSTRAINT "GoalReplay_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GhostBoard" ADD CONSTRAINT "GhostBoard_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;
