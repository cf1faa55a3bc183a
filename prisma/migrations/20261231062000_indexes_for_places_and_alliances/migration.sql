-- On expressions, which Prisma's schema cannot hold.

-- The places nearest to a cell.
CREATE INDEX "Site_nearest" ON "Site" USING gist (point(x, y));

-- The alliances whose name or tag holds a text.
CREATE INDEX "Alliance_name_pieces" ON "Alliance" USING gin (name_pieces("nameKey")) WITH (fastupdate = off);
CREATE INDEX "Alliance_tag_pieces" ON "Alliance" USING gin (name_pieces("tagKey")) WITH (fastupdate = off);
