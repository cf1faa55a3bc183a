-- CreateEnum
CREATE TYPE "PlanEnd" AS ENUM ('officer', 'peace');

-- CreateEnum
CREATE TYPE "PartState" AS ENUM ('invited', 'declined', 'confirmed', 'departed', 'failed', 'turnedBack');

-- CreateTable
CREATE TABLE "AttackPlan" (
    "id" TEXT NOT NULL,
    "allianceId" TEXT NOT NULL,
    "siteId" TEXT NOT NULL,
    "siteKind" TEXT NOT NULL,
    "siteName" TEXT,
    "targetClubId" TEXT,
    "x" INTEGER NOT NULL,
    "y" INTEGER NOT NULL,
    "teamClubId" TEXT NOT NULL,
    "author" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "drawnAt" DOUBLE PRECISION NOT NULL,
    "arrivesAt" DOUBLE PRECISION NOT NULL,
    "calledOff" "PlanEnd",
    "reportId" TEXT,
    "wonStands" BOOLEAN,

    CONSTRAINT "AttackPlan_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PlanPart" (
    "planId" TEXT NOT NULL,
    "clubId" TEXT NOT NULL,
    "state" "PartState" NOT NULL DEFAULT 'invited',
    "homeId" TEXT,
    "troops" INTEGER[],
    "departsAt" DOUBLE PRECISION,

    CONSTRAINT "PlanPart_pkey" PRIMARY KEY ("planId","clubId")
);

-- CreateIndex
CREATE INDEX "AttackPlan_allianceId_arrivesAt_idx" ON "AttackPlan"("allianceId", "arrivesAt");

-- CreateIndex
CREATE INDEX "PlanPart_clubId_state_idx" ON "PlanPart"("clubId", "state");

-- AddForeignKey
ALTER TABLE "AttackPlan" ADD CONSTRAINT "AttackPlan_allianceId_fkey" FOREIGN KEY ("allianceId") REFERENCES "Alliance"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PlanPart" ADD CONSTRAINT "PlanPart_planId_fkey" FOREIGN KEY ("planId") REFERENCES "AttackPlan"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PlanPart" ADD CONSTRAINT "PlanPart_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;
