import { useTranslations } from "next-intl";
import { useMemo, useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Loaded } from "@/components/ui/loaded";
import { readFrame, type Frame } from "@/lib/match/rules/frames";
import { TICKS_PER_SECOND } from "@/lib/match/rules/pitch";
import type { Strips } from "@/lib/match/rules/strips";
import { minuteOf, nameOf, type Goal, type MatchState } from "../match-state";
import { PitchCanvas, type Camera } from "../pitch/pitch-canvas";
import { glimpseAt } from "../playback/reel";

const SLOW_MOTION = 0.4;

function rolling(frames: readonly Frame[], speed: number): Camera {
  const pictures = frames.map(readFrame);
  let start: number | undefined;
  return {
    get glimpse() {
      start ??= performance.now();
      const ticks = ((performance.now() - start) / 1000) * speed * TICKS_PER_SECOND;
      return glimpseAt(pictures, (pictures[0]?.tick ?? 0) + ticks, readFrame(frames[0] ?? []));
    },
  };
}

interface ReplayProps {
  match: MatchState;
  strips: Strips;
  goal: Goal;
  /** Its place among the match's goals, from 1. */
  number: number;
}

function Projector({ match, strips, frames }: Pick<ReplayProps, "match" | "strips"> & { frames: Frame[] }): ReactNode {
  const t = useTranslations("match.replay");
  const [showing, setShowing] = useState({ speed: 1 });
  const camera = useMemo(() => rolling(frames, showing.speed), [frames, showing]);
  return (
    <div className="flex flex-col gap-3">
      <div className="overflow-hidden rounded-sm border-2 border-edge">
        <PitchCanvas camera={camera} match={match} strips={strips} label={t("picture")} />
      </div>
      <div className="flex flex-wrap gap-3">
        <Button icon="play" onClick={() => setShowing({ speed: 1 })}>
          {t("again")}
        </Button>
        <Button variant="secondary" icon="clock" onClick={() => setShowing({ speed: SLOW_MOTION })}>
          {t("slow")}
        </Button>
      </div>
    </div>
  );
}

function Film({ match, strips, number }: ReplayProps): ReactNode {
  const { id, duel } = match;
  const query = useGameQuery(
    duel ? "duel.replay" : "match.replay",
    duel ? { duelId: id, goal: number } : { matchId: id, goal: number },
  );
  return <Loaded query={query}>{({ frames }) => <Projector match={match} strips={strips} frames={frames} />}</Loaded>;
}

export function Replay(props: ReplayProps): ReactNode {
  const t = useTranslations("match.replay");
  const names = { player: nameOf(props.match.teams, props.goal.playerId), minute: minuteOf(props.goal) };
  if (props.match.duel?.hasReplays === false) return null;
  const trigger = (
    <Button variant="secondary" size="sm" icon="play" aria-label={t("open", names)}>
      {t("short")}
    </Button>
  );
  return (
    <Dialog wide title={t("title", names)} trigger={trigger}>
      <Film {...props} />
    </Dialog>
  );
}
