-- CreateTable
CREATE TABLE "Era" (
    "number" INTEGER NOT NULL,
    "startsAt" DOUBLE PRECISION NOT NULL,
    "opensAt" DOUBLE PRECISION NOT NULL,
    "endsAt" DOUBLE PRECISION,
    "winnerId" TEXT,
    "winnerName" TEXT,
    "winnerTag" TEXT,
    "champions" TEXT[],

    CONSTRAINT "Era_pkey" PRIMARY KEY ("number")
);

-- CreateTable
CREATE TABLE "ArenaSpell" (
    "id" SERIAL NOT NULL,
    "eraNumber" INTEGER NOT NULL,
    "allianceId" TEXT NOT NULL,
    "startsAt" DOUBLE PRECISION NOT NULL,
    "endsAt" DOUBLE PRECISION,

    CONSTRAINT "ArenaSpell_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Era_winnerId_idx" ON "Era"("winnerId");

-- CreateIndex
CREATE INDEX "ArenaSpell_eraNumber_startsAt_idx" ON "ArenaSpell"("eraNumber", "startsAt");

-- CreateIndex
CREATE INDEX "ArenaSpell_allianceId_idx" ON "ArenaSpell"("allianceId");

-- AddForeignKey
ALTER TABLE "Era" ADD CONSTRAINT "Era_winnerId_fkey" FOREIGN KEY ("winnerId") REFERENCES "Alliance"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ArenaSpell" ADD CONSTRAINT "ArenaSpell_eraNumber_fkey" FOREIGN KEY ("eraNumber") REFERENCES "Era"("number") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ArenaSpell" ADD CONSTRAINT "ArenaSpell_allianceId_fkey" FOREIGN KEY ("allianceId") REFERENCES "Alliance"("id") ON DELETE CASCADE ON UPDATE CASCADE;
