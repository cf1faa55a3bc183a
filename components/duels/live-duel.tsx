import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from "react";
import { refreshQueries } from "@/components/data/refresh-queries";
import { useCommand } from "@/components/data/use-command";
import { LiveMatch } from "@/components/match/live-match";
import type { MatchState } from "@/components/match/match-state";
import { useScreen } from "@/components/match/playback/use-director";
import { useMatchSounds } from "@/components/match/sound/use-sounds";
import { LIVE } from "@/lib/duels/rules/play/balance";
import type { Strips } from "@/lib/match/rules/strips";
import { DuelControls, DuelOptions } from "./live-controls";
import { Relay } from "./relay";
import type { DuelState, Feed } from "./views";

interface LiveDuelProps {
  duel: DuelState;
  feed: Feed;
  match: MatchState;
  strips: Strips;
}

/** Keeps the coach's seat while the page is open, and catches up if the news of a passage was lost. */
function useAttendance(duelId: string, step: number): void {
  const client = useQueryClient();
  const { mutate } = useCommand("duel.attend", { repeatable: true, refreshes: [] });
  const catchUp = useEffectEvent((there: { step: number; isOver: boolean }) => {
    if (there.isOver || there.step > step) void refreshQueries(client, ["duel.state"]);
  });
  useEffect(() => {
    const attend = (): void => mutate({ duelId }, { onSuccess: (there) => catchUp(there) });
    attend();
    const timer = setInterval(attend, LIVE.attendEvery);
    return () => clearInterval(timer);
  }, [duelId, mutate]);
}

export function LiveDuel({ duel, feed, match, strips }: LiveDuelProps): ReactNode {
  const duelId = duel.id;
  const { mutateAsync: order } = useCommand("duel.order", { refreshes: ["duel.state"] });
  const { mutateAsync: call } = useCommand("duel.call", { refreshes: ["duel.state"] });
  const [relay] = useState(
    () =>
      new Relay(feed, {
        order: (given) => order({ duelId, order: given }),
        call: (made) => call({ duelId, call: made }),
      }),
  );
  useEffect(() => relay.receive(feed), [relay, feed]);
  const screen = useScreen(relay, Infinity);
  useMatchSounds(relay, duel.side);
  useAttendance(duelId, feed.step);

  const playButton = useRef<HTMLButtonElement>(null);
  const live = { match, director: relay, screen, playButton };
  return (
    <LiveMatch
      {...live}
      strips={strips}
      controls={<DuelControls {...live} duel={duel} passage={feed.number} kit={strips[duel.side].outfield} />}
      options={<DuelOptions duel={duel} screen={screen} />}
    />
  );
}
