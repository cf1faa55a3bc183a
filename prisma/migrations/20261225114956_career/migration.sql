-- CreateTable
CREATE TABLE "Career" (
    "clubId" TEXT NOT NULL,
    "division" TEXT NOT NULL,
    "firstSeason" INTEGER NOT NULL,
    "season" INTEGER NOT NULL,
    "matchday" INTEGER NOT NULL,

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
    "scorerIds" TEXT[],
    "callUp" TEXT[],
    "matchId" TEXT,

    CONSTRAINT "Fixture_pkey" PRIMARY KEY ("id")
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

    CONSTRAINT "Player_pkey" PRIMARY KEY ("id")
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

-- CreateIndex
CREATE INDEX "Rival_clubId_idx" ON "Rival"("clubId");

-- CreateIndex
CREATE UNIQUE INDEX "Fixture_matchId_key" ON "Fixture"("matchId");

-- CreateIndex
CREATE UNIQUE INDEX "Fixture_clubId_season_matchday_homeId_key" ON "Fixture"("clubId", "season", "matchday", "homeId");

-- CreateIndex
CREATE UNIQUE INDEX "Player_clubId_number_key" ON "Player"("clubId", "number");

-- AddForeignKey
ALTER TABLE "Career" ADD CONSTRAINT "Career_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rival" ADD CONSTRAINT "Rival_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Career"("clubId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Fixture" ADD CONSTRAINT "Fixture_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Career"("clubId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Player" ADD CONSTRAINT "Player_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tactics" ADD CONSTRAINT "Tactics_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Appearance" ADD CONSTRAINT "Appearance_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
