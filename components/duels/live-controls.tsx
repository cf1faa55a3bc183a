import { useTranslations } from "next-intl";
import type { ReactNode, Ref } from "react";
import { useCommand } from "@/components/data/use-command";
import { Coaching } from "@/components/match/controls";
import type { MatchState } from "@/components/match/match-state";
import type { Screen } from "@/components/match/playback/projector";
import type { TouchlineProps } from "@/components/match/touchline/call-button";
import { Preference } from "@/components/match/viewing-options";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { ErrorNotice } from "@/components/ui/notice";
import type { Kit } from "@/lib/clubs/rules/kit";
import type { DuelState } from "./views";

interface DuelControlsProps extends TouchlineProps {
  duel: DuelState;
  passage: number;
  match: MatchState;
  kit: Kit;
  playButton: Ref<HTMLButtonElement>;
}

/** One button that keeps its place and the focus: lit during a pause, to say that one is ready. */
function Ready({
  duel,
  passage,
  screen,
  playButton,
}: Omit<DuelControlsProps, "match" | "kit" | "director">): ReactNode {
  const t = useTranslations("duel.live");
  const { mutate, isPending } = useCommand("duel.carryOn", { repeatable: true, refreshes: ["duel.state"] });
  const { countdown: seconds } = screen;
  const isAwaited = seconds !== null && screen.mode !== "playing" && duel.seat?.isReady === false;
  return (
    <Button
      ref={playButton}
      variant={isAwaited ? "primary" : "ghost"}
      icon={seconds === null || isAwaited ? "play" : "clock"}
      busy={isPending}
      aria-disabled={!isAwaited}
      className="min-w-36 max-sm:grow"
      onClick={() => isAwaited && mutate({ duelId: duel.id, passage })}
    >
      {t(isAwaited ? "ready" : seconds === null ? "playing" : "waiting")}
      {seconds !== null && (
        <span
          role="timer"
          aria-label={t("resumes", { seconds })}
          className="min-w-7 rounded-xs bg-night px-1 text-cream"
        >
          {seconds}
        </span>
      )}
    </Button>
  );
}

export function DuelControls({ duel, passage, playButton, ...coaching }: DuelControlsProps): ReactNode {
  const t = useTranslations("duel");
  const { mutate, isPending, error } = useCommand("duel.join");
  const ready = <Ready duel={duel} passage={passage} screen={coaching.screen} playButton={playButton} />;
  if (duel.seat?.coaching) return <Coaching {...coaching}>{ready}</Coaching>;
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2.5">
      {ready}
      <p className="grow text-sm font-bold">{t("live.boardInCharge")}</p>
      <ErrorNotice>{error?.message}</ErrorNotice>
      {duel.mayCoach && (
        <Button
          icon="whistle"
          busy={isPending}
          className="max-sm:grow"
          onClick={() => mutate({ duelId: duel.id, as: "coach" })}
        >
          {t("actions.coach")}
        </Button>
      )}
    </div>
  );
}

function Skip({ duel: { id: duelId, seat, rivalSeat } }: { duel: DuelState }): ReactNode {
  const t = useTranslations("duel.live");
  const { mutate, isPending } = useCommand("duel.askForResult");
  const look = { size: "sm", busy: isPending, className: "max-sm:grow" } as const;
  if (seat?.wantsResult) {
    return (
      <Button {...look} variant="secondary" icon="back" onClick={() => mutate({ duelId, wanted: false })}>
        {t("withdrawSkip")}
      </Button>
    );
  }
  const label = t(!rivalSeat ? "skip" : rivalSeat.wantsResult ? "agreeSkip" : "offerSkip");
  return (
    <Confirm
      trigger={
        <Button {...look} variant={rivalSeat?.wantsResult ? "sun" : "secondary"} icon="next">
          {label}
        </Button>
      }
      title={label}
      description={t("skipText")}
      confirmLabel={t("skipConfirm")}
      onConfirm={() => mutate({ duelId, wanted: true })}
    />
  );
}

/** Who runs the other side, and the ways to stop running one's own. */
export function DuelOptions({ duel, screen }: { duel: DuelState; screen: Screen }): ReactNode {
  const [t, match] = [useTranslations("duel.live"), useTranslations("match.controls")];
  const { mutate, isPending } = useCommand("duel.join");
  const { seat, rivalSeat } = duel;
  const state = rivalSeat ? (rivalSeat.coaching ? "coaching" : "watching") : "absent";
  const isRivalAsked = state === "coaching" && screen.countdown !== null && screen.mode === "playing" && !seat?.isReady;
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2 border-t-2 bg-sunken px-3 py-2">
      <p role="status" className="flex grow flex-wrap items-center gap-2 text-sm font-bold">
        <Badge tone={state === "coaching" ? "clay" : "neutral"} icon={rivalSeat ? "person" : "book"}>
          {isRivalAsked ? t("rivalPrompt") : t("rival", { state })}
        </Badge>
        {rivalSeat?.wantsResult && t("rivalWantsResult")}
      </p>
      <Preference name="sound" label={match("sound")} />
      {screen.standing.stop !== "fullTime" && (
        <>
          {seat?.coaching && (
            <Button
              variant="secondary"
              size="sm"
              icon="book"
              busy={isPending}
              className="max-sm:grow"
              onClick={() => mutate({ duelId: duel.id, as: "watcher" })}
            >
              {t("handOver")}
            </Button>
          )}
          <Skip duel={duel} />
        </>
      )}
    </div>
  );
}
