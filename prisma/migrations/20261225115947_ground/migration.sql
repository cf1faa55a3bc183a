-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "experience" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "Ground" (
    "id" TEXT NOT NULL,
    "clubId" TEXT NOT NULL,
    "good" TEXT NOT NULL,
    "tiles" TEXT NOT NULL,
    "results" TEXT[],
    "settledAt" DOUBLE PRECISION NOT NULL,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Ground_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Building" (
    "groundId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "x" INTEGER NOT NULL,
    "y" INTEGER NOT NULL,
    "level" INTEGER NOT NULL,
    "remainder" INTEGER[],
    "workEndsAt" DOUBLE PRECISION,
    "paid" INTEGER[],
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Building_pkey" PRIMARY KEY ("groundId","kind")
);

-- CreateTable
CREATE TABLE "Workout" (
    "playerId" TEXT NOT NULL,
    "activity" TEXT,
    "endsAt" DOUBLE PRECISION NOT NULL,
    "strain" INTEGER NOT NULL,
    "recovery" INTEGER NOT NULL,
    "glintAt" DOUBLE PRECISION,
    "chance" TEXT,
    "chanceAim" TEXT,
    "chanceClosesAt" TIMESTAMPTZ(3),

    CONSTRAINT "Workout_pkey" PRIMARY KEY ("playerId")
);

-- CreateIndex
CREATE INDEX "Ground_clubId_idx" ON "Ground"("clubId");

-- AddForeignKey
ALTER TABLE "Ground" ADD CONSTRAINT "Ground_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Building" ADD CONSTRAINT "Building_groundId_fkey" FOREIGN KEY ("groundId") REFERENCES "Ground"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Workout" ADD CONSTRAINT "Workout_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- What the schema language can't say.
ALTER TABLE "Ground" ADD CONSTRAINT "Ground_has_every_tile" CHECK (length("tiles") = 1600);
ALTER TABLE "Building" ADD CONSTRAINT "Building_stands_or_is_begun" CHECK ("level" BETWEEN 1 AND 10 OR ("level" = 0 AND "workEndsAt" IS NOT NULL));
