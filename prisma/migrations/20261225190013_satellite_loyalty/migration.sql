-- CreateTable
CREATE TABLE "Loyalty" (
    "groundId" TEXT NOT NULL,
    "fullAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Loyalty_pkey" PRIMARY KEY ("groundId")
);

-- AddForeignKey
ALTER TABLE "Loyalty" ADD CONSTRAINT "Loyalty_groundId_fkey" FOREIGN KEY ("groundId") REFERENCES "Ground"("id") ON DELETE CASCADE ON UPDATE CASCADE;
