-- CreateTable
CREATE TABLE "ComputerClub" (
    "clubId" TEXT NOT NULL,
    "grudgeId" TEXT,
    "grudgeAt" DOUBLE PRECISION,

    CONSTRAINT "ComputerClub_pkey" PRIMARY KEY ("clubId")
);

-- CreateTable
CREATE TABLE "ComputerAlliance" (
    "house" TEXT NOT NULL,
    "allianceId" TEXT NOT NULL,
    "calmUntil" DOUBLE PRECISION NOT NULL DEFAULT 0,

    CONSTRAINT "ComputerAlliance_pkey" PRIMARY KEY ("house")
);

-- CreateTable
CREATE TABLE "ComputerRespite" (
    "clubId" TEXT NOT NULL,
    "until" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "ComputerRespite_pkey" PRIMARY KEY ("clubId")
);

-- CreateTable
CREATE TABLE "BattleTally" (
    "clubId" TEXT NOT NULL,
    "attack" INTEGER NOT NULL DEFAULT 0,
    "defence" INTEGER NOT NULL DEFAULT 0,
    "loot" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "BattleTally_pkey" PRIMARY KEY ("clubId")
);

-- CreateIndex
CREATE UNIQUE INDEX "ComputerAlliance_allianceId_key" ON "ComputerAlliance"("allianceId");

-- CreateIndex
CREATE INDEX "BattleTally_attack_idx" ON "BattleTally"("attack");

-- CreateIndex
CREATE INDEX "BattleTally_defence_idx" ON "BattleTally"("defence");

-- CreateIndex
CREATE INDEX "BattleTally_loot_idx" ON "BattleTally"("loot");

-- AddForeignKey
ALTER TABLE "ComputerClub" ADD CONSTRAINT "ComputerClub_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ComputerAlliance" ADD CONSTRAINT "ComputerAlliance_allianceId_fkey" FOREIGN KEY ("allianceId") REFERENCES "Alliance"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ComputerRespite" ADD CONSTRAINT "ComputerRespite_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BattleTally" ADD CONSTRAINT "BattleTally_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;
