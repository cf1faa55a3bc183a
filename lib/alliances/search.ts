import type { Names } from "@/lib/clubs";
import { lineInput } from "@/lib/platform";

export const searchInput = lineInput({ min: 0, max: 100 }).default("");

/** A tag may come in its brackets. */
export const unbracketed = (search: string): string => search.replace(/^\[(.*)\]$/, "$1");

export const ALLIANCE_NAMES: Names = { table: "Alliance", columns: ["nameKey", "tagKey"] };
