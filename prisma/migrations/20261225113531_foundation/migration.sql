-- CreateEnum
CREATE TYPE "AllianceRole" AS ENUM ('jarl', 'thane', 'hirdman', 'karl');

-- CreateEnum
CREATE TYPE "DepartureKind" AS ENUM ('left', 'expelled', 'dissolved', 'disbanded');

-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "passwordHash" TEXT NOT NULL,
    "sessionVersion" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Account_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Alliance" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "tag" TEXT NOT NULL,
    "tagKey" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "foundedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Alliance_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AllianceMember" (
    "clubId" TEXT NOT NULL,
    "allianceId" TEXT NOT NULL,
    "role" "AllianceRole" NOT NULL,
    "joinedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "AllianceMember_pkey" PRIMARY KEY ("clubId")
);

-- CreateTable
CREATE TABLE "AllianceApplication" (
    "allianceId" TEXT NOT NULL,
    "clubId" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "lapsesAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "AllianceApplication_pkey" PRIMARY KEY ("allianceId","clubId")
);

-- CreateTable
CREATE TABLE "AllianceDeparture" (
    "id" SERIAL NOT NULL,
    "clubId" TEXT NOT NULL,
    "allianceId" TEXT NOT NULL,
    "kind" "DepartureKind" NOT NULL,
    "at" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "AllianceDeparture_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AllianceMessage" (
    "id" SERIAL NOT NULL,
    "allianceId" TEXT NOT NULL,
    "clubId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "AllianceMessage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Club" (
    "id" TEXT NOT NULL,
    "accountId" TEXT,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "town" TEXT NOT NULL,
    "managerName" TEXT NOT NULL,
    "managerFace" INTEGER NOT NULL,
    "kitPattern" TEXT NOT NULL,
    "kitPrimary" TEXT NOT NULL,
    "kitSecondary" TEXT NOT NULL,
    "kitShorts" TEXT NOT NULL,
    "foundedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Club_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Notice" (
    "id" SERIAL NOT NULL,
    "clubId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "params" JSONB NOT NULL,
    "href" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "read" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Notice_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "World" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "seed" TEXT NOT NULL,
    "secret" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "World_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ClockStretch" (
    "id" SERIAL NOT NULL,
    "realStart" TIMESTAMPTZ(3) NOT NULL,
    "worldStart" DOUBLE PRECISION NOT NULL,
    "speed" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "ClockStretch_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Job" (
    "id" BIGSERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "payload" JSONB NOT NULL,
    "subjects" TEXT[],
    "dueAt" TIMESTAMPTZ(3) NOT NULL,
    "worldDueAt" DOUBLE PRECISION,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "retryAt" TIMESTAMPTZ(3),
    "setAsideAt" TIMESTAMPTZ(3),
    "lastError" TEXT,

    CONSTRAINT "Job_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LedgerBalance" (
    "account" TEXT NOT NULL,
    "resource" TEXT NOT NULL,
    "amount" BIGINT NOT NULL,

    CONSTRAINT "LedgerBalance_pkey" PRIMARY KEY ("account","resource")
);

-- CreateTable
CREATE TABLE "LedgerEntry" (
    "id" BIGSERIAL NOT NULL,
    "fromAccount" TEXT NOT NULL,
    "toAccount" TEXT NOT NULL,
    "resource" TEXT NOT NULL,
    "amount" BIGINT NOT NULL,
    "reason" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "LedgerEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Receipt" (
    "owner" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "requestHash" TEXT NOT NULL,
    "result" JSONB NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Receipt_pkey" PRIMARY KEY ("owner","key")
);

-- CreateIndex
CREATE UNIQUE INDEX "Account_email_key" ON "Account"("email");

-- CreateIndex
CREATE UNIQUE INDEX "Alliance_nameKey_key" ON "Alliance"("nameKey");

-- CreateIndex
CREATE UNIQUE INDEX "Alliance_tagKey_key" ON "Alliance"("tagKey");

-- CreateIndex
CREATE INDEX "AllianceMember_allianceId_joinedAt_idx" ON "AllianceMember"("allianceId", "joinedAt");

-- CreateIndex
CREATE UNIQUE INDEX "AllianceMember_one_jarl" ON "AllianceMember"("allianceId") WHERE ("role" = 'jarl');

-- CreateIndex
CREATE INDEX "AllianceApplication_clubId_idx" ON "AllianceApplication"("clubId");

-- CreateIndex
CREATE INDEX "AllianceDeparture_clubId_at_idx" ON "AllianceDeparture"("clubId", "at");

-- CreateIndex
CREATE INDEX "AllianceMessage_allianceId_id_idx" ON "AllianceMessage"("allianceId", "id");

-- CreateIndex
CREATE INDEX "AllianceMessage_clubId_at_idx" ON "AllianceMessage"("clubId", "at");

-- CreateIndex
CREATE UNIQUE INDEX "Club_accountId_key" ON "Club"("accountId");

-- CreateIndex
CREATE UNIQUE INDEX "Club_nameKey_key" ON "Club"("nameKey");

-- CreateIndex
CREATE INDEX "Notice_clubId_id_idx" ON "Notice"("clubId", "id");

-- CreateIndex
CREATE INDEX "Job_dueAt_id_idx" ON "Job"("dueAt", "id");

-- CreateIndex
CREATE INDEX "Job_subjects_idx" ON "Job" USING GIN ("subjects");

-- CreateIndex
CREATE INDEX "LedgerEntry_fromAccount_id_idx" ON "LedgerEntry"("fromAccount", "id");

-- CreateIndex
CREATE INDEX "LedgerEntry_toAccount_id_idx" ON "LedgerEntry"("toAccount", "id");

-- AddForeignKey
ALTER TABLE "AllianceMember" ADD CONSTRAINT "AllianceMember_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AllianceMember" ADD CONSTRAINT "AllianceMember_allianceId_fkey" FOREIGN KEY ("allianceId") REFERENCES "Alliance"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AllianceApplication" ADD CONSTRAINT "AllianceApplication_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AllianceApplication" ADD CONSTRAINT "AllianceApplication_allianceId_fkey" FOREIGN KEY ("allianceId") REFERENCES "Alliance"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AllianceDeparture" ADD CONSTRAINT "AllianceDeparture_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AllianceMessage" ADD CONSTRAINT "AllianceMessage_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AllianceMessage" ADD CONSTRAINT "AllianceMessage_allianceId_fkey" FOREIGN KEY ("allianceId") REFERENCES "Alliance"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Club" ADD CONSTRAINT "Club_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Notice" ADD CONSTRAINT "Notice_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- What the schema language can't say.
ALTER TABLE "World" ADD CONSTRAINT "World_one_row" CHECK ("id" = 1);
ALTER TABLE "ClockStretch" ADD CONSTRAINT "ClockStretch_runs_forward" CHECK ("speed" > 0);
ALTER TABLE "LedgerBalance" ADD CONSTRAINT "LedgerBalance_never_negative" CHECK ("amount" >= 0);
ALTER TABLE "LedgerEntry" ADD CONSTRAINT "LedgerEntry_moves_something" CHECK ("amount" > 0 AND "fromAccount" <> "toAccount");
