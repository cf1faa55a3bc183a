-- CreateEnum
CREATE TYPE "LadderDivision" AS ENUM ('bronze', 'silver', 'gold', 'platinum');

-- CreateEnum
CREATE TYPE "LadderOutcome" AS ENUM ('promoted', 'stayed', 'relegated', 'unlicensed');

-- CreateTable
CREATE TABLE "ProtectionForfeit" (
    "clubId" TEXT NOT NULL,
    "at" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "ProtectionForfeit_pkey" PRIMARY KEY ("clubId")
);

-- CreateTable
CREATE TABLE "LadderLeague" (
    "id" SERIAL NOT NULL,
    "season" INTEGER NOT NULL,
    "division" "LadderDivision" NOT NULL,
    "number" INTEGER NOT NULL,

    CONSTRAINT "LadderLeague_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LadderPlace" (
    "clubId" TEXT NOT NULL,
    "leagueId" INTEGER NOT NULL,
    "isComputer" BOOLEAN NOT NULL,
    "trophies" INTEGER NOT NULL DEFAULT 0,
    "challengesFullAt" DOUBLE PRECISION NOT NULL DEFAULT 0,

    CONSTRAINT "LadderPlace_pkey" PRIMARY KEY ("clubId")
);

-- CreateTable
CREATE TABLE "LadderScore" (
    "clubId" TEXT NOT NULL,
    "season" INTEGER NOT NULL,
    "trophies" INTEGER NOT NULL DEFAULT 0,
    "stars" INTEGER NOT NULL DEFAULT 0,
    "won" INTEGER NOT NULL DEFAULT 0,
    "drawn" INTEGER NOT NULL DEFAULT 0,
    "lost" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "LadderScore_pkey" PRIMARY KEY ("clubId","season")
);

-- CreateTable
CREATE TABLE "LadderFinish" (
    "clubId" TEXT NOT NULL,
    "season" INTEGER NOT NULL,
    "division" "LadderDivision" NOT NULL,
    "position" INTEGER NOT NULL,
    "trophies" INTEGER NOT NULL,
    "outcome" "LadderOutcome" NOT NULL,
    "gold" INTEGER NOT NULL,
    "packs" INTEGER NOT NULL,

    CONSTRAINT "LadderFinish_pkey" PRIMARY KEY ("clubId","season")
);

-- CreateIndex
CREATE UNIQUE INDEX "LadderLeague_season_division_number_key" ON "LadderLeague"("season", "division", "number");

-- CreateIndex
CREATE INDEX "LadderPlace_leagueId_isComputer_idx" ON "LadderPlace"("leagueId", "isComputer");

-- CreateIndex
CREATE INDEX "LadderScore_season_idx" ON "LadderScore"("season");

-- CreateIndex
CREATE INDEX "LadderFinish_season_idx" ON "LadderFinish"("season");

-- AddForeignKey
ALTER TABLE "ProtectionForfeit" ADD CONSTRAINT "ProtectionForfeit_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LadderPlace" ADD CONSTRAINT "LadderPlace_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LadderPlace" ADD CONSTRAINT "LadderPlace_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "LadderLeague"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LadderScore" ADD CONSTRAINT "LadderScore_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LadderFinish" ADD CONSTRAINT "LadderFinish_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;
