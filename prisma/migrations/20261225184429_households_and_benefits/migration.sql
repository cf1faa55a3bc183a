-- CreateTable
CREATE TABLE "HouseholdMember" (
    "accountId" TEXT NOT NULL,
    "householdId" TEXT NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,
    "endsAt" TIMESTAMPTZ(3),
    "markedBy" INTEGER,

    CONSTRAINT "HouseholdMember_pkey" PRIMARY KEY ("accountId")
);

-- CreateTable
CREATE TABLE "Benefit" (
    "id" SERIAL NOT NULL,
    "fromClubId" TEXT NOT NULL,
    "toClubId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "amount" DOUBLE PRECISION NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Benefit_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FrozenClub" (
    "clubId" TEXT NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "FrozenClub_pkey" PRIMARY KEY ("clubId")
);

-- CreateIndex
CREATE INDEX "HouseholdMember_householdId_idx" ON "HouseholdMember"("householdId");

-- CreateIndex
CREATE INDEX "Benefit_fromClubId_toClubId_idx" ON "Benefit"("fromClubId", "toClubId");

-- CreateIndex
CREATE INDEX "Benefit_toClubId_idx" ON "Benefit"("toClubId");

-- CreateIndex
CREATE INDEX "Benefit_at_idx" ON "Benefit"("at");

-- AddForeignKey
ALTER TABLE "HouseholdMember" ADD CONSTRAINT "HouseholdMember_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FrozenClub" ADD CONSTRAINT "FrozenClub_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;
