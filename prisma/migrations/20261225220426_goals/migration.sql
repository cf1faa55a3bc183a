-- AlterTable
ALTER TABLE "Club" ADD COLUMN     "showsGoals" BOOLEAN NOT NULL DEFAULT true;

-- CreateTable
CREATE TABLE "ClaimedGoal" (
    "clubId" TEXT NOT NULL,
    "goal" TEXT NOT NULL,

    CONSTRAINT "ClaimedGoal_pkey" PRIMARY KEY ("clubId","goal")
);

-- AddForeignKey
ALTER TABLE "ClaimedGoal" ADD CONSTRAINT "ClaimedGoal_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;
