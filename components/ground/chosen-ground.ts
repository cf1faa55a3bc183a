import { useSearchParams } from "next/navigation";

/** The satellite that the page is about, named by `?at=` in its address. At the home ground there is none. */
export function useChosenGround(): string | undefined {
  return useSearchParams().get("at") ?? undefined;
}

/** A page's address for one of the club's grounds. */
export const addressAt = (path: string, satelliteId: string | undefined): string =>
  satelliteId ? `${path}?at=${satelliteId}` : path;
