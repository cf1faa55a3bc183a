"use client";

import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useMemo, useRef, type ReactNode } from "react";
import { refreshQueries } from "@/components/data/refresh-queries";
import { useGameQuery } from "@/components/data/use-game-query";
import { Loaded } from "@/components/ui/loaded";
import { stripsFor } from "@/lib/match/rules/strips";
import { Controls } from "./controls";
import { LiveMatch } from "./live-match";
import type { CareerMatch } from "./match-state";
import { useDirector } from "./playback/use-director";
import { Report } from "./report/report";
import { useMatchSounds } from "./sound/use-sounds";
import { ViewingOptions } from "./viewing-options";

interface MatchScreenProps {
  matchId: string;
  /** What to do after full time. It belongs to whoever arranged the match. */
  next: ReactNode;
}

interface LoadedProps extends Pick<MatchScreenProps, "next"> {
  match: CareerMatch;
  refetch: () => Promise<{ data?: CareerMatch }>;
}

function LoadedMatch({ match, refetch, next }: LoadedProps): ReactNode {
  const [director, screen] = useDirector(match, refetch);
  useMatchSounds(director, match.side);
  const { home, away } = match.teams;
  const strips = useMemo(() => stripsFor(home.kit, away.kit), [home.kit, away.kit]);

  // So that coming back to this page shows the report at once, not the match as it was first loaded.
  const client = useQueryClient();
  const hasJustEnded = screen.standing.stop === "fullTime" && match.standing.stop !== "fullTime";
  useEffect(() => {
    if (hasJustEnded) void refreshQueries(client, ["match.state"]);
  }, [client, hasJustEnded]);

  const playButton = useRef<HTMLButtonElement>(null);
  if (screen.standing.stop !== "fullTime") {
    const live = { match, director, screen, playButton };
    return (
      <LiveMatch
        {...live}
        strips={strips}
        controls={<Controls {...live} kit={strips[match.side].outfield} />}
        options={<ViewingOptions director={director} screen={screen} />}
      />
    );
  }
  return <Report match={match} strips={strips} events={screen.events} summary={screen.standing.summary} next={next} />;
}

/** A match: live until the final whistle, then its report. */
export function MatchScreen({ matchId, next }: MatchScreenProps): ReactNode {
  const query = useGameQuery("match.state", { matchId });
  return (
    <Loaded query={query}>
      {(match) => <LoadedMatch key={matchId} match={match} refetch={query.refetch} next={next} />}
    </Loaded>
  );
}
