-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "life" JSONB NOT NULL;

-- CreateTable
CREATE TABLE "Squad" (
    "clubId" TEXT NOT NULL,
    "habits" JSONB NOT NULL,

    CONSTRAINT "Squad_pkey" PRIMARY KEY ("clubId")
);

-- CreateTable
CREATE TABLE "TrainingPlan" (
    "clubId" TEXT NOT NULL,
    "plan" JSONB NOT NULL,

    CONSTRAINT "TrainingPlan_pkey" PRIMARY KEY ("clubId")
);

-- CreateTable
CREATE TABLE "TrainingSession" (
    "clubId" TEXT NOT NULL,
    "week" INTEGER NOT NULL,
    "day" INTEGER NOT NULL,
    "date" TEXT NOT NULL,
    "report" JSONB NOT NULL,

    CONSTRAINT "TrainingSession_pkey" PRIMARY KEY ("clubId","week","day")
);

-- AddForeignKey
ALTER TABLE "Squad" ADD CONSTRAINT "Squad_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TrainingPlan" ADD CONSTRAINT "TrainingPlan_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Squad"("clubId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TrainingSession" ADD CONSTRAINT "TrainingSession_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Squad"("clubId") ON DELETE CASCADE ON UPDATE CASCADE;
