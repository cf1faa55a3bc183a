-- CreateIndex
CREATE INDEX "Rescore_accountId_idx" ON "Rescore"("accountId");
