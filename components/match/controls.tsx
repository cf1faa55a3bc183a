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

/** What a coach can do about the match. In a shoot-out he can only watch. */
export function Controls({ match, kit, playButton, ...touchline }: ControlsProps): ReactNode {
  const t = useTranslations("match.controls");
  const { director, screen } = touchline;
  const { mode, half, standing } = screen;
  const wait = mode === "prompting" ? undefined : waitOf(screen);
  const goOn = wait === "kickOff" ? "kickOff" : wait === "halfTime" && half === 1 ? "secondHalf" : "carryOn";
  const canCoach = standing.summary.shootOut === null;
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2.5">
        <Button
          ref={playButton}
          variant={wait ? "primary" : "secondary"}
          icon={wait ? "play" : "pause"}
          className="min-w-36 max-sm:grow"
          onClick={() => director.set({ mode: wait ? "playing" : "waiting" })}
        >
          {t(wait ? goOn : "pause")}
        </Button>
        {canCoach && (
          <>
            <Button
              variant="secondary"
              icon="shirt"
              busy={mode === "stopping"}
              className="max-sm:grow"
              onClick={() => director.set({ mode: "stopping" })}
            >
              {t("tactics")}
            </Button>
            <ChalkBar {...touchline} />
          </>
        )}
      </div>
      {canCoach && (
        <CoachBar {...touchline}>
          <QuickWord {...touchline} match={match} kit={kit} />
        </CoachBar>
      )}
    </>
  );
}
