/** One entry of a list that runs to a panel's edges. */
export const ROW = "flex flex-wrap items-center gap-3 border-b-2 border-dotted p-3 last:border-b-0 sm:px-4";
