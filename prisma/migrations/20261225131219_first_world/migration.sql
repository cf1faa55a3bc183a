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
CREATE TABLE "Books" (
    "clubId" TEXT NOT NULL,
    "records" JSONB NOT NULL,

    CONSTRAINT "Books_pkey" PRIMARY KEY ("clubId")
);

-- CreateTable
CREATE TABLE "Career" (
    "clubId" TEXT NOT NULL,
    "division" TEXT NOT NULL,
    "firstSeason" INTEGER NOT NULL,
    "season" INTEGER NOT NULL,
    "matchday" INTEGER NOT NULL,
    "week" INTEGER NOT NULL DEFAULT 0,
    "hasTrained" BOOLEAN NOT NULL DEFAULT false,
    "weeksSince" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "coachName" TEXT NOT NULL DEFAULT '',
    "coachSince" INTEGER NOT NULL DEFAULT 0,
    "confidence" DOUBLE PRECISION NOT NULL DEFAULT 60,
    "ultimatumPoints" INTEGER,
    "ultimatumMatches" INTEGER,
    "isSacked" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Career_pkey" PRIMARY KEY ("clubId")
);

-- CreateTable
CREATE TABLE "Rival" (
    "id" TEXT NOT NULL,
    "clubId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "team" JSONB NOT NULL,

    CONSTRAINT "Rival_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Fixture" (
    "id" SERIAL NOT NULL,
    "clubId" TEXT NOT NULL,
    "season" INTEGER NOT NULL,
    "matchday" INTEGER NOT NULL,
    "homeId" TEXT NOT NULL,
    "awayId" TEXT NOT NULL,
    "homeGoals" INTEGER,
    "awayGoals" INTEGER,
    "shootOut" INTEGER[],
    "scorerIds" TEXT[],
    "callUp" TEXT[],
    "matchId" TEXT,
    "predicted" DOUBLE PRECISION,
    "confidence" DOUBLE PRECISION,
    "happiness" DOUBLE PRECISION,

    CONSTRAINT "Fixture_pkey" PRIMARY KEY ("id")
);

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
CREATE TABLE "Match" (
    "id" TEXT NOT NULL,
    "clubId" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "fixture" BYTEA NOT NULL,
    "record" BYTEA NOT NULL,
    "checkpoint" TEXT,
    "step" INTEGER NOT NULL DEFAULT 0,
    "openedAt" TIMESTAMPTZ(3) NOT NULL,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Match_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "GoalReplay" (
    "matchId" TEXT NOT NULL,
    "goal" INTEGER NOT NULL,
    "film" BYTEA NOT NULL,

    CONSTRAINT "GoalReplay_pkey" PRIMARY KEY ("matchId","goal")
);

-- CreateTable
CREATE TABLE "GhostBoard" (
    "clubId" TEXT NOT NULL,
    "rules" JSONB NOT NULL,
    "extraRules" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "GhostBoard_pkey" PRIMARY KEY ("clubId")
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

-- CreateTable
CREATE TABLE "Story" (
    "clubId" TEXT NOT NULL,
    "state" JSONB NOT NULL,

    CONSTRAINT "Story_pkey" PRIMARY KEY ("clubId")
);

-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT NOT NULL,
    "clubId" TEXT NOT NULL,
    "firstName" TEXT NOT NULL,
    "lastName" TEXT NOT NULL,
    "nickname" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "age" INTEGER NOT NULL,
    "position" TEXT NOT NULL,
    "secondaryPositions" TEXT[],
    "foot" TEXT NOT NULL,
    "archetype" TEXT NOT NULL,
    "traits" TEXT[],
    "personality" TEXT NOT NULL,
    "job" TEXT NOT NULL,
    "onTrial" BOOLEAN NOT NULL,
    "attributes" SMALLINT[],
    "life" JSONB NOT NULL,
    "experience" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Player_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Squad" (
    "clubId" TEXT NOT NULL,
    "habits" JSONB NOT NULL,

    CONSTRAINT "Squad_pkey" PRIMARY KEY ("clubId")
);

-- CreateTable
CREATE TABLE "Tactics" (
    "clubId" TEXT NOT NULL,
    "lineup" JSONB NOT NULL,

    CONSTRAINT "Tactics_pkey" PRIMARY KEY ("clubId")
);

-- CreateTable
CREATE TABLE "Appearance" (
    "playerId" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,
    "season" INTEGER NOT NULL,
    "minutes" INTEGER NOT NULL,
    "goals" INTEGER NOT NULL,
    "assists" INTEGER NOT NULL,
    "shots" INTEGER NOT NULL,
    "passesCompleted" INTEGER NOT NULL,
    "tackles" INTEGER NOT NULL,
    "saves" INTEGER NOT NULL,
    "conceded" INTEGER NOT NULL,
    "yellows" INTEGER NOT NULL,
    "reds" INTEGER NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Appearance_pkey" PRIMARY KEY ("playerId","matchId")
);

-- CreateTable
CREATE TABLE "TradeTable" (
    "id" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "state" JSONB NOT NULL,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,
    "queuedAt" TIMESTAMPTZ(3),

    CONSTRAINT "TradeTable_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TableMove" (
    "tableId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "clubId" TEXT,
    "requestId" TEXT,
    "format" INTEGER NOT NULL DEFAULT 1,
    "move" JSONB NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "TableMove_pkey" PRIMARY KEY ("tableId","version")
);

-- CreateTable
CREATE TABLE "TableSeat" (
    "tableId" TEXT NOT NULL,
    "clubId" TEXT NOT NULL,
    "isHeld" BOOLEAN,
    "takenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "TableSeat_pkey" PRIMARY KEY ("tableId","clubId")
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
CREATE INDEX "Rival_clubId_idx" ON "Rival"("clubId");

-- CreateIndex
CREATE UNIQUE INDEX "Fixture_matchId_key" ON "Fixture"("matchId");

-- CreateIndex
CREATE UNIQUE INDEX "Fixture_clubId_season_matchday_homeId_key" ON "Fixture"("clubId", "season", "matchday", "homeId");

-- CreateIndex
CREATE UNIQUE INDEX "Club_accountId_key" ON "Club"("accountId");

-- CreateIndex
CREATE UNIQUE INDEX "Club_nameKey_key" ON "Club"("nameKey");

-- CreateIndex
CREATE INDEX "Ground_clubId_idx" ON "Ground"("clubId");

-- CreateIndex
CREATE INDEX "Notice_clubId_id_idx" ON "Notice"("clubId", "id");

-- CreateIndex
CREATE INDEX "Match_clubId_idx" ON "Match"("clubId");

-- CreateIndex
CREATE INDEX "Job_dueAt_id_idx" ON "Job"("dueAt", "id");

-- CreateIndex
CREATE INDEX "Job_subjects_idx" ON "Job" USING GIN ("subjects");

-- CreateIndex
CREATE INDEX "LedgerEntry_fromAccount_id_idx" ON "LedgerEntry"("fromAccount", "id");

-- CreateIndex
CREATE INDEX "LedgerEntry_toAccount_id_idx" ON "LedgerEntry"("toAccount", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Player_clubId_number_key" ON "Player"("clubId", "number");

-- CreateIndex
CREATE INDEX "TradeTable_queuedAt_idx" ON "TradeTable"("queuedAt");

-- CreateIndex
CREATE UNIQUE INDEX "TableMove_clubId_requestId_key" ON "TableMove"("clubId", "requestId");

-- CreateIndex
CREATE UNIQUE INDEX "TableSeat_clubId_isHeld_key" ON "TableSeat"("clubId", "isHeld");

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
ALTER TABLE "Books" ADD CONSTRAINT "Books_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Career" ADD CONSTRAINT "Career_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rival" ADD CONSTRAINT "Rival_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Career"("clubId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Fixture" ADD CONSTRAINT "Fixture_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Career"("clubId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PastSeason" ADD CONSTRAINT "PastSeason_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Career"("clubId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Club" ADD CONSTRAINT "Club_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Ground" ADD CONSTRAINT "Ground_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Building" ADD CONSTRAINT "Building_groundId_fkey" FOREIGN KEY ("groundId") REFERENCES "Ground"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Workout" ADD CONSTRAINT "Workout_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Notice" ADD CONSTRAINT "Notice_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Match" ADD CONSTRAINT "Match_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GoalReplay" ADD CONSTRAINT "GoalReplay_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GhostBoard" ADD CONSTRAINT "GhostBoard_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Story" ADD CONSTRAINT "Story_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Player" ADD CONSTRAINT "Player_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Squad" ADD CONSTRAINT "Squad_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tactics" ADD CONSTRAINT "Tactics_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Appearance" ADD CONSTRAINT "Appearance_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TableMove" ADD CONSTRAINT "TableMove_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "TradeTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TableSeat" ADD CONSTRAINT "TableSeat_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "TradeTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TableSeat" ADD CONSTRAINT "TableSeat_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TrainingPlan" ADD CONSTRAINT "TrainingPlan_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Squad"("clubId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TrainingSession" ADD CONSTRAINT "TrainingSession_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Squad"("clubId") ON DELETE CASCADE ON UPDATE CASCADE;

-- What the schema language can't say.
ALTER TABLE "World" ADD CONSTRAINT "World_one_row" CHECK ("id" = 1);
ALTER TABLE "ClockStretch" ADD CONSTRAINT "ClockStretch_runs_forward" CHECK ("speed" > 0);
ALTER TABLE "LedgerBalance" ADD CONSTRAINT "LedgerBalance_never_negative" CHECK ("amount" >= 0);
ALTER TABLE "LedgerEntry" ADD CONSTRAINT "LedgerEntry_moves_something" CHECK ("amount" > 0 AND "fromAccount" <> "toAccount");
ALTER TABLE "TableSeat" ADD CONSTRAINT "TableSeat_held_or_empty" CHECK ("isHeld");
ALTER TABLE "Ground" ADD CONSTRAINT "Ground_has_every_tile" CHECK (length("tiles") = 1600);
ALTER TABLE "Building" ADD CONSTRAINT "Building_stands_or_is_begun" CHECK ("level" BETWEEN 1 AND 10 OR ("level" = 0 AND "workEndsAt" IS NOT NULL));
