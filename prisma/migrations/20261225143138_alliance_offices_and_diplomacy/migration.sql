-- CreateEnum
CREATE TYPE "TieKind" AS ENUM ('ally', 'pact', 'enemy');

-- CreateEnum
CREATE TYPE "ProposalKind" AS ENUM ('ally', 'pact', 'peace');

-- AlterTable
ALTER TABLE "Account" ADD COLUMN     "seenAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;

-- AlterTable
ALTER TABLE "Alliance" ADD COLUMN     "jarlCheckAt" TIMESTAMPTZ(3),
ADD COLUMN     "recruiting" BOOLEAN NOT NULL DEFAULT true;

-- CreateTable
CREATE TABLE "AllianceInvitation" (
    "allianceId" TEXT NOT NULL,
    "clubId" TEXT NOT NULL,
    "role" "AllianceRole" NOT NULL,
    "senderId" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "lapsesAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "AllianceInvitation_pkey" PRIMARY KEY ("allianceId","clubId")
);

-- CreateTable
CREATE TABLE "AllianceLogEntry" (
    "id" SERIAL NOT NULL,
    "allianceId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "details" JSONB NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "AllianceLogEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AllianceTie" (
    "id" SERIAL NOT NULL,
    "firstId" TEXT NOT NULL,
    "secondId" TEXT NOT NULL,
    "kind" "TieKind" NOT NULL,
    "startsAt" DOUBLE PRECISION NOT NULL,
    "endsAt" DOUBLE PRECISION,
    "noticeAt" DOUBLE PRECISION,
    "noticeBy" TEXT,

    CONSTRAINT "AllianceTie_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AllianceProposal" (
    "fromId" TEXT NOT NULL,
    "toId" TEXT NOT NULL,
    "kind" "ProposalKind" NOT NULL,
    "note" TEXT NOT NULL,
    "lapsesAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "AllianceProposal_pkey" PRIMARY KEY ("fromId","toId")
);

-- CreateTable
CREATE TABLE "AllianceTruce" (
    "id" SERIAL NOT NULL,
    "leaverIds" TEXT[],
    "otherIds" TEXT[],
    "startsAt" DOUBLE PRECISION NOT NULL,
    "endsAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "AllianceTruce_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "AllianceInvitation_clubId_idx" ON "AllianceInvitation"("clubId");

-- CreateIndex
CREATE INDEX "AllianceLogEntry_allianceId_id_idx" ON "AllianceLogEntry"("allianceId", "id");

-- CreateIndex
CREATE INDEX "AllianceLogEntry_allianceId_at_idx" ON "AllianceLogEntry"("allianceId", "at");

-- CreateIndex
CREATE INDEX "AllianceTie_firstId_secondId_idx" ON "AllianceTie"("firstId", "secondId");

-- CreateIndex
CREATE INDEX "AllianceTie_secondId_idx" ON "AllianceTie"("secondId");

-- CreateIndex
CREATE INDEX "AllianceProposal_toId_idx" ON "AllianceProposal"("toId");

-- CreateIndex
CREATE INDEX "AllianceTruce_endsAt_idx" ON "AllianceTruce"("endsAt");

-- AddForeignKey
ALTER TABLE "AllianceInvitation" ADD CONSTRAINT "AllianceInvitation_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AllianceInvitation" ADD CONSTRAINT "AllianceInvitation_allianceId_fkey" FOREIGN KEY ("allianceId") REFERENCES "Alliance"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AllianceLogEntry" ADD CONSTRAINT "AllianceLogEntry_allianceId_fkey" FOREIGN KEY ("allianceId") REFERENCES "Alliance"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AllianceTie" ADD CONSTRAINT "AllianceTie_firstId_fkey" FOREIGN KEY ("firstId") REFERENCES "Alliance"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AllianceTie" ADD CONSTRAINT "AllianceTie_secondId_fkey" FOREIGN KEY ("secondId") REFERENCES "Alliance"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AllianceProposal" ADD CONSTRAINT "AllianceProposal_fromId_fkey" FOREIGN KEY ("fromId") REFERENCES "Alliance"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AllianceProposal" ADD CONSTRAINT "AllianceProposal_toId_fkey" FOREIGN KEY ("toId") REFERENCES "Alliance"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "AllianceTie" ADD CONSTRAINT "AllianceTie_ordered_pair" CHECK ("firstId" COLLATE "C" < "secondId" COLLATE "C");
ALTER TABLE "AllianceTie" ADD CONSTRAINT "AllianceTie_ends_after_start" CHECK ("endsAt" >= "startsAt");
ALTER TABLE "AllianceProposal" ADD CONSTRAINT "AllianceProposal_two_sides" CHECK ("fromId" <> "toId");
ALTER TABLE "AllianceInvitation" ADD CONSTRAINT "AllianceInvitation_not_jarl" CHECK (role <> 'jarl');

-- Visits were not recorded until now, so every Jarl starts with the full 14 days.
UPDATE "Alliance" SET "jarlCheckAt" = CURRENT_TIMESTAMP + interval '336 hours';
INSERT INTO "Job" (name, payload, subjects, "dueAt")
SELECT 'alliance.checkJarl', jsonb_build_object('allianceId', id), ARRAY['alliance:' || id], "jarlCheckAt" FROM "Alliance";
