-- CreateEnum
CREATE TYPE "CaseKind" AS ENUM ('flag', 'message', 'name', 'description', 'appeal');

-- CreateEnum
CREATE TYPE "Outcome" AS ENUM ('dismiss', 'household', 'warn', 'mute', 'tradeBar', 'suspend', 'ban', 'takeBack', 'rename', 'takeDown');

-- CreateEnum
CREATE TYPE "AppealVerdict" AS ENUM ('granted', 'refused');

-- CreateTable
CREATE TABLE "HouseholdInvitation" (
    "fromId" TEXT NOT NULL,
    "toId" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "HouseholdInvitation_pkey" PRIMARY KEY ("fromId","toId")
);

-- CreateTable
CREATE TABLE "Visit" (
    "id" BIGSERIAL NOT NULL,
    "accountId" TEXT NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "endedAt" TIMESTAMPTZ(3) NOT NULL,
    "device" TEXT,
    "fingerprint" TEXT,
    "address" TEXT,
    "network" TEXT,

    CONSTRAINT "Visit_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Signal" (
    "hash" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Signal_pkey" PRIMARY KEY ("hash","accountId")
);

-- CreateTable
CREATE TABLE "Rescore" (
    "id" BIGSERIAL NOT NULL,
    "accountId" TEXT NOT NULL,

    CONSTRAINT "Rescore_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ModerationCase" (
    "id" SERIAL NOT NULL,
    "kind" "CaseKind" NOT NULL,
    "key" TEXT,
    "accountIds" TEXT[],
    "allianceIds" TEXT[],
    "headline" JSONB NOT NULL,
    "evidence" JSONB NOT NULL,
    "urgency" INTEGER NOT NULL,
    "openedAt" TIMESTAMPTZ(3) NOT NULL,
    "closedAt" TIMESTAMPTZ(3),
    "claimedById" TEXT,
    "claimedUntil" TIMESTAMPTZ(3),

    CONSTRAINT "ModerationCase_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FlagPair" (
    "firstId" TEXT NOT NULL,
    "secondId" TEXT NOT NULL,
    "caseId" INTEGER NOT NULL,
    "score" INTEGER NOT NULL,
    "reasons" JSONB NOT NULL,
    "sealed" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "FlagPair_pkey" PRIMARY KEY ("firstId","secondId")
);

-- CreateTable
CREATE TABLE "CaseReport" (
    "caseId" INTEGER NOT NULL,
    "reporterId" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "CaseReport_pkey" PRIMARY KEY ("caseId","reporterId")
);

-- CreateTable
CREATE TABLE "Ruling" (
    "id" TEXT NOT NULL,
    "caseId" INTEGER NOT NULL,
    "outcome" "Outcome" NOT NULL,
    "accountId" TEXT,
    "subjectName" TEXT,
    "moderatorId" TEXT NOT NULL,
    "moderatorName" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "details" JSONB NOT NULL,
    "owed" INTEGER NOT NULL DEFAULT 0,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "until" TIMESTAMPTZ(3),
    "undoneAt" TIMESTAMPTZ(3),
    "appeal" TEXT,
    "verdict" "AppealVerdict",
    "answer" TEXT,

    CONSTRAINT "Ruling_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ModerationLog" (
    "id" SERIAL NOT NULL,
    "caseId" INTEGER NOT NULL,
    "step" TEXT NOT NULL,
    "outcome" "Outcome" NOT NULL,
    "subjectName" TEXT,
    "moderatorId" TEXT NOT NULL,
    "moderatorName" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "interest" TEXT,
    "until" TIMESTAMPTZ(3),
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ModerationLog_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "HouseholdInvitation_toId_idx" ON "HouseholdInvitation"("toId");

-- CreateIndex
CREATE INDEX "Visit_accountId_startedAt_idx" ON "Visit"("accountId", "startedAt");

-- CreateIndex
CREATE INDEX "Visit_startedAt_idx" ON "Visit"("startedAt");

-- CreateIndex
CREATE INDEX "Signal_accountId_idx" ON "Signal"("accountId");

-- CreateIndex
CREATE UNIQUE INDEX "ModerationCase_key_key" ON "ModerationCase"("key");

-- CreateIndex
CREATE INDEX "ModerationCase_closedAt_urgency_idx" ON "ModerationCase"("closedAt", "urgency");

-- CreateIndex
CREATE INDEX "ModerationCase_accountIds_idx" ON "ModerationCase" USING GIN ("accountIds");

-- CreateIndex
CREATE INDEX "ModerationCase_claimedById_idx" ON "ModerationCase"("claimedById");

-- CreateIndex
CREATE INDEX "FlagPair_secondId_idx" ON "FlagPair"("secondId");

-- CreateIndex
CREATE INDEX "FlagPair_caseId_idx" ON "FlagPair"("caseId");

-- CreateIndex
CREATE INDEX "CaseReport_reporterId_at_idx" ON "CaseReport"("reporterId", "at");

-- CreateIndex
CREATE INDEX "Ruling_accountId_outcome_idx" ON "Ruling"("accountId", "outcome");

-- CreateIndex
CREATE INDEX "Ruling_caseId_idx" ON "Ruling"("caseId");

-- CreateIndex
CREATE INDEX "ModerationLog_caseId_id_idx" ON "ModerationLog"("caseId", "id");

-- AddForeignKey
ALTER TABLE "HouseholdInvitation" ADD CONSTRAINT "HouseholdInvitation_fromId_fkey" FOREIGN KEY ("fromId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HouseholdInvitation" ADD CONSTRAINT "HouseholdInvitation_toId_fkey" FOREIGN KEY ("toId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Visit" ADD CONSTRAINT "Visit_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Signal" ADD CONSTRAINT "Signal_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModerationCase" ADD CONSTRAINT "ModerationCase_claimedById_fkey" FOREIGN KEY ("claimedById") REFERENCES "Account"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FlagPair" ADD CONSTRAINT "FlagPair_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "ModerationCase"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CaseReport" ADD CONSTRAINT "CaseReport_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "ModerationCase"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Ruling" ADD CONSTRAINT "Ruling_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "ModerationCase"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Ruling" ADD CONSTRAINT "Ruling_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Ruling" ADD CONSTRAINT "Ruling_owed_check" CHECK (owed >= 0);
ALTER TABLE "FlagPair" ADD CONSTRAINT "FlagPair_score_check" CHECK (score BETWEEN 0 AND 100);

-- The moderators' log only grows. An entry may be deleted once it is two years old.
CREATE FUNCTION guard_moderation_log() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'DELETE' THEN
    IF OLD.at < now() - interval '730 days' THEN RETURN OLD; END IF;
  ELSIF TG_OP = 'TRUNCATE' THEN
    IF NOT EXISTS (SELECT FROM "ModerationLog") THEN RETURN NULL; END IF;
  END IF;
  RAISE EXCEPTION 'The moderators'' log cannot be changed';
END $$;

CREATE TRIGGER "ModerationLog_rows" BEFORE UPDATE OR DELETE ON "ModerationLog"
  FOR EACH ROW EXECUTE FUNCTION guard_moderation_log();
CREATE TRIGGER "ModerationLog_table" BEFORE TRUNCATE ON "ModerationLog"
  FOR EACH STATEMENT EXECUTE FUNCTION guard_moderation_log();
