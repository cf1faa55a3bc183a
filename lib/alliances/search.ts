import { lineInput, nameKey } from "@/lib/platform";

export const searchInput = lineInput({ min: 0, max: 100 }).default("");

/** What was typed, as text to look for: a tag may come in its brackets, and % or _ are no wildcards. */
export function searchPattern(search: string): string {
  return nameKey(search.replace(/^\[(.*)\]$/, "$1")).replace(/[\\%_]/g, "\\$&");
}
