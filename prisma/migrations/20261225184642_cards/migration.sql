-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "asks" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "tier" INTEGER NOT NULL DEFAULT 1;

-- CreateTable
CREATE TABLE "Collection" (
    "clubId" TEXT NOT NULL,
    "packsOpened" INTEGER NOT NULL DEFAULT 0,
    "pulp" INTEGER NOT NULL DEFAULT 0,
    "boughtOn" INTEGER NOT NULL DEFAULT 0,
    "bought" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Collection_pkey" PRIMARY KEY ("clubId")
);

-- CreateTable
CREATE TABLE "Pack" (
    "id" TEXT NOT NULL,
    "clubId" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "grantedAt" TIMESTAMPTZ(3) NOT NULL,
    "contents" JSONB,
    "putAwayAt" TIMESTAMPTZ(3),

    CONSTRAINT "Pack_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Card" (
    "id" TEXT NOT NULL,
    "clubId" TEXT NOT NULL,
    "tier" INTEGER NOT NULL,
    "playerId" TEXT,
    "face" JSONB,

    CONSTRAINT "Card_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Pack_clubId_putAwayAt_idx" ON "Pack"("clubId", "putAwayAt");

-- CreateIndex
CREATE INDEX "Pack_putAwayAt_idx" ON "Pack"("putAwayAt");

-- CreateIndex
CREATE INDEX "Card_clubId_idx" ON "Card"("clubId");

-- CreateIndex
CREATE INDEX "Card_playerId_idx" ON "Card"("playerId");

-- AddForeignKey
ALTER TABLE "Collection" ADD CONSTRAINT "Collection_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pack" ADD CONSTRAINT "Pack_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Card" ADD CONSTRAINT "Card_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Card" ADD CONSTRAINT "Card_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Player" ADD CONSTRAINT "Player_tier_check" CHECK (tier BETWEEN 1 AND 5 AND asks >= 0);
ALTER TABLE "Card" ADD CONSTRAINT "Card_check" CHECK (tier BETWEEN 1 AND 5 AND (face IS NULL OR "playerId" IS NULL));
ALTER TABLE "Collection" ADD CONSTRAINT "Collection_check" CHECK ("packsOpened" >= 0 AND pulp >= 0 AND bought >= 0);
ALTER TABLE "Pack" ADD CONSTRAINT "Pack_check" CHECK ("putAwayAt" IS NULL OR contents IS NOT NULL);

-- People's clubs that were founded before there were packs get their welcome pack.
INSERT INTO "Pack" (id, "clubId", source, "grantedAt")
SELECT left(md5('welcome/' || id), 24), id, 'welcome', "foundedAt" FROM "Club" WHERE "accountId" IS NOT NULL;
