-- AlterTable
ALTER TABLE "Alliance" ADD COLUMN     "memberCount" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Rival" ADD COLUMN     "players" JSONB;

-- CreateIndex
CREATE INDEX "Alliance_memberCount_nameKey_idx" ON "Alliance"("memberCount" DESC, "nameKey");

UPDATE "Alliance" own SET "memberCount" = (SELECT count(*) FROM "AllianceMember" WHERE "allianceId" = own.id);
