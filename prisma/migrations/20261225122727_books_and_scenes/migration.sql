-- CreateTable
CREATE TABLE "Books" (
    "clubId" TEXT NOT NULL,
    "records" JSONB NOT NULL,

    CONSTRAINT "Books_pkey" PRIMARY KEY ("clubId")
);

-- CreateTable
CREATE TABLE "Story" (
    "clubId" TEXT NOT NULL,
    "state" JSONB NOT NULL,

    CONSTRAINT "Story_pkey" PRIMARY KEY ("clubId")
);

-- AddForeignKey
ALTER TABLE "Books" ADD CONSTRAINT "Books_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Story" ADD CONSTRAINT "Story_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "Club"("id") ON DELETE CASCADE ON UPDATE CASCADE;
