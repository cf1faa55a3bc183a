import clsx from "clsx";

/** Tabs and sub-navigation look the same: the index tabs of an album. */
export const TAB_ROW =
  "mb-3 sm:mb-5 flex sm:gap-1 overflow-x-auto pt-1 shadow-[inset_0_-2px_0_var(--color-edge)] [scrollbar-width:thin]";

export function tabLook(current: boolean): string {
  const shape = clsx(
    "relative flex min-h-11 shrink-0 items-center gap-2 rounded-t-md border-2 px-2",
    "text-sm font-extrabold whitespace-nowrap -outline-offset-4 sm:px-4 sm:text-base",
  );
  return current
    ? `${shape} border-edge bg-sun text-night [--focus-ring:var(--color-night)]`
    : `${shape} border-transparent text-muted hover:text-ink`;
}

export const MINOR_ROW = "-mt-1 mb-2 sm:-mt-3 sm:mb-4 flex overflow-x-auto [scrollbar-width:thin] sm:gap-1";

export function minorLook(current: boolean): string {
  const shape =
    "flex min-h-9 shrink-0 items-center rounded-sm px-2.5 text-sm font-extrabold whitespace-nowrap -outline-offset-3 sm:px-4";
  return current ? `${shape} mown` : `${shape} text-muted hover:bg-ochre-soft hover:text-ink`;
}
