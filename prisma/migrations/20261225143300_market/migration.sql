-- CreateEnum
CREATE TYPE "OfferForm" AS ENUM ('sealed', 'handshake');

-- CreateEnum
CREATE TYPE "OfferAudience" AS ENUM ('everyone', 'club', 'alliance', 'allies');

-- CreateEnum
CREATE TYPE "OfferStatus" AS ENUM ('open', 'taken', 'snatched', 'cancelled', 'declined');

-- CreateEnum
CREATE TYPE "TradeOutcome" AS ENUM ('honoured', 'short', 'snatched');

-- CreateEnum
CREATE TYPE "TradeLawKind" AS ENUM ('nature', 'shame', 'judge');

-- CreateEnum
CREATE TYPE "CaseStatus" AS ENUM ('open', 'upheld', 'dismissed', 'lapsed');

-- CreateTable
CREATE TABLE "MarketOffer" (
    "id" TEXT NOT NULL,
    "offererId" TEXT NOT NULL,
    "form" "OfferForm" NOT NULL,
    "audience" "OfferAudience" NOT NULL,
    "targetId" TEXT,
    "openToBadNames" BOOLEAN NOT NULL,
    "gives" TEXT NOT NULL,
    "giveAmount" INTEGER NOT NULL,
    "asks" TEXT NOT NULL,
    "askAmount" INTEGER NOT NULL,
    "price" DOUBLE PRECISION NOT NULL,
    "left" INTEGER NOT NULL,
    "feeLeft" INTEGER NOT NULL,
    "status" "OfferStatus" NOT NULL DEFAULT 'open',
    "at" TIMESTAMPTZ(3) NOT NULL,
    "expiresAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "MarketOffer_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MarketTrade" (
    "id" SERIAL NOT NULL,
    "form" "OfferForm" NOT NULL,
    "offererId" TEXT NOT NULL,
    "takerId" TEXT NOT NULL,
    "withComputer" BOOLEAN NOT NULL,
    "gives" TEXT NOT NULL,
    "promised" INTEGER NOT NULL,
    "delivered" INTEGER NOT NULL,
    "asks" TEXT NOT NULL,
    "asked" INTEGER NOT NULL,
    "paid" INTEGER NOT NULL,
    "fee" INTEGER NOT NULL,
    "outcome" "TradeOutcome" NOT NULL,
    "culpritId" TEXT,
    "loss" INTEGER NOT NULL,
    "allianceId" TEXT,
    "law" "TradeLawKind",
    "at" TIMESTAMPTZ(3) NOT NULL,
    "worldAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "MarketTrade_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TradeLaw" (
    "id" SERIAL NOT NULL,
    "allianceId" TEXT NOT NULL,
    "law" "TradeLawKind" NOT NULL,
    "from" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "TradeLaw_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TradeTally" (
    "allianceId" TEXT NOT NULL,
    "law" "TradeLawKind" NOT NULL,
    "outcome" "TradeOutcome" NOT NULL,
    "count" INTEGER NOT NULL,
    "value" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "TradeTally_pkey" PRIMARY KEY ("allianceId","law","outcome")
);

-- CreateTable
CREATE TABLE "TradeJudge" (
    "allianceId" TEXT NOT NULL,
    "clubId" TEXT NOT NULL,

    CONSTRAINT "TradeJudge_pkey" PRIMARY KEY ("allianceId")
);

-- CreateTable
CREATE TABLE "TradeShame" (
    "tradeId" INTEGER NOT NULL,
    "allianceId" TEXT NOT NULL,
    "culpritId" TEXT NOT NULL,
    "victimId" TEXT NOT NULL,
    "worldAt" DOUBLE PRECISION NOT NULL,
    "spent" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "TradeShame_pkey" PRIMARY KEY ("tradeId")
);

-- CreateTable
CREATE TABLE "TradeCase" (
    "id" SERIAL NOT NULL,
    "tradeId" INTEGER,
    "allianceId" TEXT NOT NULL,
    "allianceName" TEXT NOT NULL,
    "culpritId" TEXT NOT NULL,
    "victimId" TEXT NOT NULL,
    "outcome" "TradeOutcome" NOT NULL,
    "resource" TEXT NOT NULL,
    "loss" INTEGER NOT NULL,
    "accusation" TEXT NOT NULL,
    "plea" TEXT,
    "status" "CaseStatus" NOT NULL DEFAULT 'open',
    "judgeName" TEXT,
    "suspended" BOOLEAN NOT NULL DEFAULT false,
    "award" INTEGER NOT NULL DEFAULT 0,
    "owed" INTEGER NOT NULL DEFAULT 0,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "lapsesAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "TradeCase_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "HandshakeBar" (
    "clubId" TEXT NOT NULL,
    "until" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "HandshakeBar_pkey" PRIMARY KEY ("clubId")
);

-- CreateTable
CREATE TABLE "Gift" (
    "id" SERIAL NOT NULL,
    "fromId" TEXT NOT NULL,
    "toId" TEXT NOT NULL,
    "amount" INTEGER NOT NULL,
    "worldAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Gift_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "MarketOffer_offererId_idx" ON "MarketOffer"("offererId");

-- CreateIndex
CREATE INDEX "MarketOffer_targetId_idx" ON "MarketOffer"("targetId");

-- CreateIndex
CREATE INDEX "MarketOffer_status_at_idx" ON "MarketOffer"("status", "at");

-- CreateIndex
CREATE INDEX "MarketTrade_offererId_id_idx" ON "MarketTrade"("offererId", "id");

-- CreateIndex
CREATE INDEX "MarketTrade_takerId_id_idx" ON "MarketTrade"("takerId", "id");

-- CreateIndex
CREATE INDEX "MarketTrade_gives_asks_at_idx" ON "MarketTrade"("gives", "asks", "at");

-- CreateIndex
CREATE INDEX "MarketTrade_worldAt_idx" ON "MarketTrade"("worldAt");

-- CreateIndex
CREATE INDEX "TradeLaw_allianceId_from_idx" ON "TradeLaw"("allianceId", "from");

-- CreateIndex
CREATE UNIQUE INDEX "TradeJudge_clubId_key" ON "TradeJudge"("clubId");

-- CreateIndex
CREATE INDEX "TradeShame_allianceId_culpritId_idx" ON "TradeShame"("allianceId", "culpritId");

-- CreateIndex
CREATE UNIQUE INDEX "TradeCase_tradeId_key" ON "TradeCase"("tradeId");

-- CreateIndex
CREATE INDEX "TradeCase_allianceId_id_idx" ON "TradeCase"("allianceId", "id");

-- CreateIndex
CREATE INDEX "TradeCase_culpritId_idx" ON "TradeCase"("culpritId");

-- CreateIndex
CREATE INDEX "TradeCase_victimId_idx" ON "TradeCase"("victimId");

-- CreateIndex
CREATE INDEX "Gift_fromId_idx" ON "Gift"("fromId");

-- CreateIndex
CREATE INDEX "Gift_toId_idx" ON "Gift"("toId");

-- CreateIndex
CREATE INDEX "Gift_worldAt_idx" ON "Gift"("worldAt");

-- AddForeignKey
ALTER TABLE "MarketOffer" ADD CONSTRAINT "MarketOffer_offererId_fkey" FOREIGN KEY ("offererId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MarketOffer" ADD CONSTRAINT "MarketOffer_targetId_fkey" FOREIGN KEY ("targetId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MarketTrade" ADD CONSTRAINT "MarketTrade_offererId_fkey" FOREIGN KEY ("offererId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MarketTrade" ADD CONSTRAINT "MarketTrade_takerId_fkey" FOREIGN KEY ("takerId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TradeLaw" ADD CONSTRAINT "TradeLaw_allianceId_fkey" FOREIGN KEY ("allianceId") REFERENCES "Alliance"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TradeTally" ADD CONSTRAINT "TradeTally_allianceId_fkey" FOREIGN KEY ("allianceId") REFERENCES "Alliance"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TradeJudge" ADD CONSTRAINT "TradeJudge_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "AllianceMember"("clubId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TradeShame" ADD CONSTRAINT "TradeShame_tradeId_fkey" FOREIGN KEY ("tradeId") REFERENCES "MarketTrade"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TradeCase" ADD CONSTRAINT "TradeCase_tradeId_fkey" FOREIGN KEY ("tradeId") REFERENCES "MarketTrade"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TradeCase" ADD CONSTRAINT "TradeCase_culpritId_fkey" FOREIGN KEY ("culpritId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TradeCase" ADD CONSTRAINT "TradeCase_victimId_fkey" FOREIGN KEY ("victimId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HandshakeBar" ADD CONSTRAINT "HandshakeBar_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "MarketOffer" ADD CONSTRAINT "MarketOffer_whole_terms" CHECK ("giveAmount" > 0 AND "askAmount" > 0 AND "left" BETWEEN 0 AND "giveAmount" AND "feeLeft" >= 0 AND "gives" <> "asks");
ALTER TABLE "MarketOffer" ADD CONSTRAINT "MarketOffer_names_its_target" CHECK (("audience" = 'club') = ("targetId" IS NOT NULL));
ALTER TABLE "TradeCase" ADD CONSTRAINT "TradeCase_owes_no_more_than_ordered" CHECK ("owed" BETWEEN 0 AND "award");
