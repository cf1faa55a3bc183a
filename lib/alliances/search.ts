import { likeLiteral, lineInput, nameKey } from "@/lib/platform";

export const searchInput = lineInput({ min: 0, max: 100 }).default("");

/** A tag may come in its brackets. */
export const unbracketed = (search: string): string => search.replace(/^\[(.*)\]$/, "$1");

/** What was typed, as text to look for, in which % and _ are no wildcards. */
export const searchPattern = (search: string): string => likeLiteral(nameKey(unbracketed(search)));
