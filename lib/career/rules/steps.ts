/** What a career is waiting for. */
export const STEPS = ["callUp", "kickOff", "match", "seasonOver"] as const;
export type Step = (typeof STEPS)[number];

interface Pending {
  readonly callUp: readonly string[];
  readonly matchId: string | null;
}

/** Follows from the club's next fixture alone, so there is no stored state that could disagree with it. */
export function stepOf(fixture: Pending | null): Step {
  if (!fixture) return "seasonOver";
  if (fixture.matchId) return "match";
  return fixture.callUp.length > 0 ? "kickOff" : "callUp";
}

/** The page on which that step is taken. */
export function pageOf(fixture: Pending | null): string {
  const pages: Record<Step, string> = {
    callUp: "/club/call-up",
    kickOff: "/club/tactics",
    match: `/match/${fixture?.matchId}`,
    seasonOver: "/club",
  };
  return pages[stepOf(fixture)];
}
