-- AlterTable
ALTER TABLE "Career" ADD COLUMN     "coachName" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "coachSince" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "confidence" DOUBLE PRECISION NOT NULL DEFAULT 60,
ADD COLUMN     "hasTrained" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "isSacked" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "ultimatumMatches" INTEGER,
ADD COLUMN     "ultimatumPoints" INTEGER,
ADD COLUMN     "week" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "weeksSince" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;

-- AlterTable
ALTER TABLE "Fixture" ADD COLUMN     "confidence" DOUBLE PRECISION,
ADD COLUMN     "happiness" DOUBLE PRECISION,
ADD COLUMN     "predicted" DOUBLE PRECISION,
ADD COLUMN     "shootOut" INTEGER[];

-- CreateTable
CREATE TABLE "PastSeason" (
    "clubId" TEXT NOT NULL,
    "season" INTEGER NOT NULL,
    "division" TEXT NOT NULL,
    "coachName" TEXT NOT NULL,
    "wasSacked" BOOLEAN NOT NULL,
    "position" INTEGER NOT NULL,
    "points" INTEGER NOT NULL,
    "finish" TEXT NOT NULL,
    "yearbook" JSONB NOT NULL,

    CONSTRAINT "PastSeason_pkey" PRIMARY KEY ("clubId","season")
);

-- AddForeignKey
ALTER TABLE "PastSeason" ADD CONSTRAINT "PastSeason_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Career"("clubId") ON DELETE CASCADE ON UPDATE CASCADE;
