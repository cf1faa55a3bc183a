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

-- CreateIndex
CREATE INDEX "TradeTable_queuedAt_idx" ON "TradeTable"("queuedAt");

-- CreateIndex
CREATE UNIQUE INDEX "TableMove_clubId_requestId_key" ON "TableMove"("clubId", "requestId");

-- CreateIndex
CREATE UNIQUE INDEX "TableSeat_clubId_isHeld_key" ON "TableSeat"("clubId", "isHeld");

-- AddForeignKey
ALTER TABLE "TableMove" ADD CONSTRAINT "TableMove_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "TradeTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TableSeat" ADD CONSTRAINT "TableSeat_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "TradeTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TableSeat" ADD CONSTRAINT "TableSeat_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- What the schema language can't say.
ALTER TABLE "TableSeat" ADD CONSTRAINT "TableSeat_held_or_empty" CHECK ("isHeld");
