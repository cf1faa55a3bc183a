-- CreateTable
CREATE TABLE "Site" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "x" INTEGER NOT NULL,
    "y" INTEGER NOT NULL,
    "number" SERIAL NOT NULL,
    "name" TEXT,
    "groundId" TEXT,
    "holderId" TEXT,
    "heldAt" DOUBLE PRECISION,

    CONSTRAINT "Site_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Site_groundId_key" ON "Site"("groundId");

-- CreateIndex
CREATE INDEX "Site_kind_number_idx" ON "Site"("kind", "number");

-- CreateIndex
CREATE INDEX "Site_holderId_idx" ON "Site"("holderId");

-- CreateIndex
CREATE UNIQUE INDEX "Site_x_y_key" ON "Site"("x", "y");

-- AddForeignKey
ALTER TABLE "Site" ADD CONSTRAINT "Site_groundId_fkey" FOREIGN KEY ("groundId") REFERENCES "Ground"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Site" ADD CONSTRAINT "Site_holderId_fkey" FOREIGN KEY ("holderId") REFERENCES "Ground"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Site" ADD CONSTRAINT "Site_on_the_map" CHECK (abs("x") <= 200 AND abs("y") <= 200);
ALTER TABLE "Site" ADD CONSTRAINT "Site_shares_its_grounds_id"
  CHECK (CASE WHEN "kind" IN ('home', 'satellite') THEN "groundId" IS NOT DISTINCT FROM "id" ELSE "groundId" IS NULL END);
ALTER TABLE "Site" ADD CONSTRAINT "Site_only_landmarks_are_held" CHECK ("holderId" IS NULL OR "kind" = 'landmark');
