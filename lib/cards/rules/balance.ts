export const PACK_SOURCES = ["welcome", "shop", "season", "ladder", "recycling"] as const;
export type PackSource = (typeof PACK_SOURCES)[number];
