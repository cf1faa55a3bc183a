-- CreateTable
CREATE TABLE "Garrison" (
    "siteId" TEXT NOT NULL,
    "homeId" TEXT NOT NULL,
    "clubId" TEXT,
    "troops" INTEGER[],

    CONSTRAINT "Garrison_pkey" PRIMARY KEY ("siteId","homeId")
);

-- CreateTable
CREATE TABLE "Camp" (
    "siteId" TEXT NOT NULL,
    "indoors" BOOLEAN NOT NULL DEFAULT false,
    "refusesGuests" BOOLEAN NOT NULL DEFAULT false,
    "mealAt" DOUBLE PRECISION,
    "driftedAt" DOUBLE PRECISION,
    "warnedAt" DOUBLE PRECISION,

    CONSTRAINT "Camp_pkey" PRIMARY KEY ("siteId")
);

-- CreateTable
CREATE TABLE "Recruitment" (
    "id" SERIAL NOT NULL,
    "siteId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "left" INTEGER NOT NULL,
    "each" INTEGER NOT NULL,
    "nextAt" DOUBLE PRECISION,

    CONSTRAINT "Recruitment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "March" (
    "id" TEXT NOT NULL,
    "clubId" TEXT NOT NULL,
    "homeId" TEXT NOT NULL,
    "mission" TEXT NOT NULL,
    "leg" TEXT NOT NULL,
    "siteId" TEXT,
    "siteKind" TEXT,
    "siteName" TEXT,
    "targetClubId" TEXT,
    "x" INTEGER NOT NULL,
    "y" INTEGER NOT NULL,
    "troops" INTEGER[],
    "cargo" INTEGER[],
    "pace" DOUBLE PRECISION NOT NULL,
    "departedAt" DOUBLE PRECISION NOT NULL,
    "arrivesAt" DOUBLE PRECISION NOT NULL,
    "partyId" TEXT,
    "teamClubId" TEXT,

    CONSTRAINT "March_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AwayReport" (
    "id" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "siteId" TEXT NOT NULL,
    "readerIds" TEXT[],
    "story" JSONB NOT NULL,

    CONSTRAINT "AwayReport_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Garrison_homeId_idx" ON "Garrison"("homeId");

-- CreateIndex
CREATE INDEX "Garrison_clubId_idx" ON "Garrison"("clubId");

-- CreateIndex
CREATE INDEX "Recruitment_siteId_id_idx" ON "Recruitment"("siteId", "id");

-- CreateIndex
CREATE INDEX "March_clubId_arrivesAt_idx" ON "March"("clubId", "arrivesAt");

-- CreateIndex
CREATE INDEX "March_homeId_idx" ON "March"("homeId");

-- CreateIndex
CREATE INDEX "March_siteId_leg_idx" ON "March"("siteId", "leg");

-- CreateIndex
CREATE INDEX "March_targetClubId_leg_idx" ON "March"("targetClubId", "leg");

-- CreateIndex
CREATE INDEX "March_partyId_idx" ON "March"("partyId");

-- CreateIndex
CREATE INDEX "AwayReport_readerIds_idx" ON "AwayReport" USING GIN ("readerIds");

-- CreateIndex
CREATE INDEX "AwayReport_at_idx" ON "AwayReport"("at");

-- AddForeignKey
ALTER TABLE "Garrison" ADD CONSTRAINT "Garrison_siteId_fkey" FOREIGN KEY ("siteId") REFERENCES "Site"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Garrison" ADD CONSTRAINT "Garrison_homeId_fkey" FOREIGN KEY ("homeId") REFERENCES "Site"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Garrison" ADD CONSTRAINT "Garrison_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Camp" ADD CONSTRAINT "Camp_siteId_fkey" FOREIGN KEY ("siteId") REFERENCES "Site"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Recruitment" ADD CONSTRAINT "Recruitment_siteId_fkey" FOREIGN KEY ("siteId") REFERENCES "Site"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "March" ADD CONSTRAINT "March_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "March" ADD CONSTRAINT "March_homeId_fkey" FOREIGN KEY ("homeId") REFERENCES "Site"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Garrison" ADD CONSTRAINT "Garrison_troops_check" CHECK (0 <= ALL (troops));
ALTER TABLE "March" ADD CONSTRAINT "March_load_check" CHECK (0 <= ALL (troops) AND 0 <= ALL (cargo));
ALTER TABLE "March" ADD CONSTRAINT "March_leg_check" CHECK (leg IN ('out', 'there', 'back', 'resting'));
ALTER TABLE "Recruitment" ADD CONSTRAINT "Recruitment_left_check" CHECK ("left" > 0);
