-- DropIndex
DROP INDEX "MarketTrade_gives_asks_at_idx";

-- CreateTable
CREATE TABLE "MarketHour" (
    "gives" TEXT NOT NULL,
    "asks" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "withComputer" BOOLEAN NOT NULL,
    "delivered" BIGINT NOT NULL,
    "paid" BIGINT NOT NULL,
    "trades" INTEGER NOT NULL,

    CONSTRAINT "MarketHour_pkey" PRIMARY KEY ("gives","asks","at","withComputer")
);

-- CreateTable
CREATE TABLE "LedgerOpening" (
    "account" TEXT NOT NULL,
    "resource" TEXT NOT NULL,
    "amount" BIGINT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "LedgerOpening_pkey" PRIMARY KEY ("account","resource")
);

-- CreateIndex
CREATE INDEX "Block_blockedId_idx" ON "Block"("blockedId");

-- CreateIndex
CREATE INDEX "Conversation_otherId_idx" ON "Conversation"("otherId");

-- CreateIndex
CREATE INDEX "MarketOffer_status_targetId_at_id_idx" ON "MarketOffer"("status", "targetId", "at" DESC, "id");

-- CreateIndex
CREATE INDEX "MarketOffer_status_price_at_id_idx" ON "MarketOffer"("status", "price", "at" DESC, "id");

-- CreateIndex
CREATE INDEX "Receipt_owner_at_idx" ON "Receipt"("owner", "at");

-- CreateIndex
CREATE INDEX "TradeCase_lapsesAt_idx" ON "TradeCase"("lapsesAt");

-- The charts of a world that has already traded.
INSERT INTO "MarketHour" (gives, asks, at, "withComputer", delivered, paid, trades)
SELECT gives, asks, date_trunc('hour', at, 'UTC'), "withComputer", sum(delivered), sum(paid), count(*)
FROM "MarketTrade" WHERE outcome = 'honoured' GROUP BY 1, 2, 3, 4;
