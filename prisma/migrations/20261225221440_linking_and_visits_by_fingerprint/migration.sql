-- AlterTable
ALTER TABLE "Account" ADD COLUMN     "mayLinkUntil" TIMESTAMPTZ(3);

-- CreateIndex
CREATE INDEX "Visit_fingerprint_startedAt_idx" ON "Visit"("fingerprint", "startedAt");

-- CreateIndex
CREATE INDEX "Account_createdAt_idx" ON "Account"("createdAt");
