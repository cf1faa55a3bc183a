-- CreateTable
CREATE TABLE "ShutOutDevice" (
    "hash" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "rulingId" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ShutOutDevice_pkey" PRIMARY KEY ("hash","accountId")
);

-- CreateIndex
CREATE INDEX "ShutOutDevice_rulingId_idx" ON "ShutOutDevice"("rulingId");

-- AddForeignKey
ALTER TABLE "ShutOutDevice" ADD CONSTRAINT "ShutOutDevice_rulingId_fkey" FOREIGN KEY ("rulingId") REFERENCES "Ruling"("id") ON DELETE CASCADE ON UPDATE CASCADE;
