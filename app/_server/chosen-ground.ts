import type { SearchProps } from "./page-props";
import { requireClub } from "./session";

/** `requireClub` for a page that is about one of the club's grounds: a satellite named by `?at=`, or else the home. */
export async function requireGround(path: string, { searchParams }: SearchProps): Promise<{ groundId?: string }> {
  const { at } = await searchParams;
  const groundId = typeof at === "string" ? at : undefined;
  await requireClub(groundId ? `${path}?at=${encodeURIComponent(groundId)}` : path);
  return { groundId };
}
