import { useTranslations } from "next-intl";
import type { ReactNode, Ref } from "react";
import { Button } from "@/components/ui/button";
import type { Kit } from "@/lib/clubs/rules/kit";
import type { MatchState } from "./match-state";
import { waitOf } from "./stop-card";
import type { TouchlineProps } from "./touchline/call-button";
import { ChalkBar } from "./touchline/chalk-bar";
import { CoachBar } from "./touchline/coach-bar";
import { QuickWord } from "./touchline/quick-word";

interface ControlsProps extends TouchlineProps {
  match: MatchState;
  kit: Kit;
  playButton: Ref<HTMLButtonElement>;
}

/** The tactics and the touchline, after the button that lets play go on. */
export function Coaching({
  match,
  kit,
  children,
  ...touchline
}: Omit<ControlsProps, "playButton"> & { children: ReactNode }): ReactNode {
  const t = useTranslations("match.controls");
  const { director, screen } = touchline;
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2.5">
        {children}
        <Button
          variant="secondary"
          icon="shirt"
          busy={screen.mode === "stopping"}
          className="max-sm:grow"
          onClick={() => director.set({ mode: "stopping" })}
        >
          {t("tactics")}
        </Button>
        <ChalkBar {...touchline} />
      </div>
      <CoachBar {...touchline}>
        <QuickWord {...touchline} match={match} kit={kit} />
      </CoachBar>
    </>
  );
}

/** What a coach can do about the match. In a shoot-out he can only watch. */
export function Controls({ playButton, ...coaching }: ControlsProps): ReactNode {
  const t = useTranslations("match.controls");
  const { director, screen } = coaching;
  const { mode, half, standing } = screen;
  const wait = mode === "prompting" ? undefined : waitOf(screen);
  const goOn = wait === "kickOff" ? "kickOff" : wait === "halfTime" && half === 1 ? "secondHalf" : "carryOn";
  const play = (
    <Button
      ref={playButton}
      variant={wait ? "primary" : "secondary"}
      icon={wait ? "play" : "pause"}
      className="min-w-36 max-sm:grow"
      onClick={() => director.set({ mode: wait ? "playing" : "waiting" })}
    >
      {t(wait ? goOn : "pause")}
    </Button>
  );
  return standing.summary.shootOut ? <div className="flex">{play}</div> : <Coaching {...coaching}>{play}</Coaching>;
}
