-- AlterTable
ALTER TABLE "Ground" ADD COLUMN     "attackUntil" DOUBLE PRECISION,
ADD COLUMN     "bonuses" INTEGER[] DEFAULT ARRAY[]::INTEGER[],
ADD COLUMN     "frozenBy" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "isReviewDue" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "rights" INTEGER NOT NULL DEFAULT 100,
ADD COLUMN     "upkeep" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "Holiday" (
    "clubId" TEXT NOT NULL,
    "startsAt" DOUBLE PRECISION NOT NULL,
    "endsAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Holiday_pkey" PRIMARY KEY ("clubId")
);

-- AddForeignKey
ALTER TABLE "Holiday" ADD CONSTRAINT "Holiday_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Ground" ADD CONSTRAINT "Ground_modifiers_check" CHECK ("rights" >= 0 AND "upkeep" >= 0);
ALTER TABLE "Holiday" ADD CONSTRAINT "Holiday_order_check" CHECK ("endsAt" >= "startsAt");
