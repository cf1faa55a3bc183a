-- CreateTable
CREATE TABLE "Duel" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "attackerId" TEXT,
    "defenderId" TEXT,
    "terms" JSONB NOT NULL,
    "result" JSONB,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "worldAt" DOUBLE PRECISION NOT NULL,
    "settledAt" TIMESTAMPTZ(3),

    CONSTRAINT "Duel_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DuelMatch" (
    "duelId" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "sheets" BYTEA NOT NULL,
    "checkpoint" TEXT,
    "record" BYTEA,
    "step" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "DuelMatch_pkey" PRIMARY KEY ("duelId")
);

-- CreateTable
CREATE TABLE "DuelSeat" (
    "duelId" TEXT NOT NULL,
    "side" TEXT NOT NULL,
    "coaching" BOOLEAN NOT NULL,
    "tookControl" BOOLEAN NOT NULL,
    "wantsResult" BOOLEAN NOT NULL DEFAULT false,
    "readyAfter" INTEGER NOT NULL DEFAULT -1,
    "orders" INTEGER NOT NULL DEFAULT 0,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "DuelSeat_pkey" PRIMARY KEY ("duelId","side")
);

-- CreateTable
CREATE TABLE "DuelReplay" (
    "duelId" TEXT NOT NULL,
    "goal" INTEGER NOT NULL,
    "film" BYTEA NOT NULL,

    CONSTRAINT "DuelReplay_pkey" PRIMARY KEY ("duelId","goal")
);

-- CreateTable
CREATE TABLE "Looting" (
    "id" TEXT NOT NULL,
    "groundId" TEXT NOT NULL,
    "worldAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Looting_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Shield" (
    "clubId" TEXT NOT NULL,
    "raisedAt" DOUBLE PRECISION NOT NULL,
    "endsAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Shield_pkey" PRIMARY KEY ("clubId")
);

-- CreateIndex
CREATE INDEX "Duel_attackerId_startedAt_idx" ON "Duel"("attackerId", "startedAt");

-- CreateIndex
CREATE INDEX "Duel_defenderId_startedAt_idx" ON "Duel"("defenderId", "startedAt");

-- CreateIndex
CREATE INDEX "Duel_startedAt_idx" ON "Duel"("startedAt");

-- CreateIndex
CREATE INDEX "Looting_groundId_worldAt_idx" ON "Looting"("groundId", "worldAt");

-- AddForeignKey
ALTER TABLE "Duel" ADD CONSTRAINT "Duel_attackerId_fkey" FOREIGN KEY ("attackerId") REFERENCES "Club"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Duel" ADD CONSTRAINT "Duel_defenderId_fkey" FOREIGN KEY ("defenderId") REFERENCES "Club"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DuelMatch" ADD CONSTRAINT "DuelMatch_duelId_fkey" FOREIGN KEY ("duelId") REFERENCES "Duel"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DuelSeat" ADD CONSTRAINT "DuelSeat_duelId_fkey" FOREIGN KEY ("duelId") REFERENCES "Duel"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DuelReplay" ADD CONSTRAINT "DuelReplay_duelId_fkey" FOREIGN KEY ("duelId") REFERENCES "Duel"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Looting" ADD CONSTRAINT "Looting_groundId_fkey" FOREIGN KEY ("groundId") REFERENCES "Ground"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Shield" ADD CONSTRAINT "Shield_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Duel" ADD CONSTRAINT "Duel_two_clubs" CHECK ("attackerId" <> "defenderId");
ALTER TABLE "Duel" ADD CONSTRAINT "Duel_settled_with_result" CHECK (("result" IS NULL) = ("settledAt" IS NULL));
ALTER TABLE "Shield" ADD CONSTRAINT "Shield_lasts" CHECK ("endsAt" > "raisedAt");
