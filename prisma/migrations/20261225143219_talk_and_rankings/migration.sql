-- CreateEnum
CREATE TYPE "ReportPlace" AS ENUM ('chat', 'mail');

-- CreateEnum
CREATE TYPE "ReportVerdict" AS ENUM ('takenDown', 'dismissed');

-- AlterTable
ALTER TABLE "AllianceMessage" ADD COLUMN     "takenDown" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "DirectMessage" (
    "id" SERIAL NOT NULL,
    "fromId" TEXT NOT NULL,
    "toId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "read" BOOLEAN NOT NULL DEFAULT false,
    "hidden" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "DirectMessage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Conversation" (
    "clubId" TEXT NOT NULL,
    "otherId" TEXT NOT NULL,
    "lastMessageId" INTEGER NOT NULL,
    "openedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Conversation_pkey" PRIMARY KEY ("clubId","otherId")
);

-- CreateTable
CREATE TABLE "Block" (
    "clubId" TEXT NOT NULL,
    "blockedId" TEXT NOT NULL,

    CONSTRAINT "Block_pkey" PRIMARY KEY ("clubId","blockedId")
);

-- CreateTable
CREATE TABLE "Sidecar" (
    "id" TEXT NOT NULL,
    "renewedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Sidecar_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Presence" (
    "clubId" TEXT NOT NULL,
    "sidecarId" TEXT NOT NULL,

    CONSTRAINT "Presence_pkey" PRIMARY KEY ("clubId","sidecarId")
);

-- CreateTable
CREATE TABLE "RankingEdition" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "hour" INTEGER NOT NULL,

    CONSTRAINT "RankingEdition_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RankingLine" (
    "board" TEXT NOT NULL,
    "entrantId" TEXT NOT NULL,
    "rank" INTEGER NOT NULL,
    "score" INTEGER NOT NULL,
    "earlierRank" INTEGER NOT NULL,

    CONSTRAINT "RankingLine_pkey" PRIMARY KEY ("board","entrantId")
);

-- CreateTable
CREATE TABLE "RankingHistory" (
    "board" TEXT NOT NULL,
    "entrantId" TEXT NOT NULL,
    "hours" INTEGER[],
    "ranks" INTEGER[],
    "scores" INTEGER[],

    CONSTRAINT "RankingHistory_pkey" PRIMARY KEY ("board","entrantId")
);

-- CreateTable
CREATE TABLE "Report" (
    "id" SERIAL NOT NULL,
    "place" "ReportPlace" NOT NULL,
    "messageId" INTEGER NOT NULL,
    "reporterId" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "allianceId" TEXT,
    "reason" TEXT NOT NULL,
    "evidence" JSONB NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "verdict" "ReportVerdict",
    "judgeId" TEXT,

    CONSTRAINT "Report_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ChatBookmark" (
    "clubId" TEXT NOT NULL,
    "messageId" INTEGER NOT NULL,

    CONSTRAINT "ChatBookmark_pkey" PRIMARY KEY ("clubId")
);

-- CreateTable
CREATE TABLE "Circular" (
    "id" SERIAL NOT NULL,
    "allianceId" TEXT NOT NULL,
    "clubId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "endsAt" TIMESTAMPTZ(3) NOT NULL,
    "dismissedBy" TEXT[],

    CONSTRAINT "Circular_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "DirectMessage_fromId_toId_id_idx" ON "DirectMessage"("fromId", "toId", "id");

-- CreateIndex
CREATE INDEX "DirectMessage_fromId_at_idx" ON "DirectMessage"("fromId", "at");

-- CreateIndex
CREATE INDEX "DirectMessage_toId_read_idx" ON "DirectMessage"("toId", "read");

-- CreateIndex
CREATE INDEX "Conversation_lastMessageId_idx" ON "Conversation"("lastMessageId");

-- CreateIndex
CREATE INDEX "Presence_sidecarId_idx" ON "Presence"("sidecarId");

-- CreateIndex
CREATE INDEX "Report_allianceId_verdict_idx" ON "Report"("allianceId", "verdict");

-- CreateIndex
CREATE UNIQUE INDEX "Report_reporterId_place_messageId_key" ON "Report"("reporterId", "place", "messageId");

-- CreateIndex
CREATE INDEX "Circular_allianceId_endsAt_idx" ON "Circular"("allianceId", "endsAt");

-- CreateIndex
CREATE INDEX "Circular_clubId_at_idx" ON "Circular"("clubId", "at");

-- AddForeignKey
ALTER TABLE "DirectMessage" ADD CONSTRAINT "DirectMessage_fromId_fkey" FOREIGN KEY ("fromId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DirectMessage" ADD CONSTRAINT "DirectMessage_toId_fkey" FOREIGN KEY ("toId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Conversation" ADD CONSTRAINT "Conversation_lastMessageId_fkey" FOREIGN KEY ("lastMessageId") REFERENCES "DirectMessage"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Conversation" ADD CONSTRAINT "Conversation_otherId_fkey" FOREIGN KEY ("otherId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Block" ADD CONSTRAINT "Block_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Block" ADD CONSTRAINT "Block_blockedId_fkey" FOREIGN KEY ("blockedId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Presence" ADD CONSTRAINT "Presence_sidecarId_fkey" FOREIGN KEY ("sidecarId") REFERENCES "Sidecar"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChatBookmark" ADD CONSTRAINT "ChatBookmark_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Circular" ADD CONSTRAINT "Circular_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Circular" ADD CONSTRAINT "Circular_allianceId_fkey" FOREIGN KEY ("allianceId") REFERENCES "Alliance"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Checks
ALTER TABLE "DirectMessage" ADD CONSTRAINT "DirectMessage_not_to_self" CHECK ("fromId" <> "toId");
ALTER TABLE "Block" ADD CONSTRAINT "Block_not_self" CHECK ("clubId" <> "blockedId");
ALTER TABLE "RankingEdition" ADD CONSTRAINT "RankingEdition_one_row" CHECK (id = 1);
