import { useTranslations } from "next-intl";
import type { ReactNode, Ref } from "react";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { Segmented } from "@/components/ui/segmented";
import { WHOLE_MATCH_SPEEDS } from "@/lib/match/rules/viewing";
import type { Director, Screen } from "./playback/director";
import { useSoundSwitch } from "./sound/use-sounds";
import { waitOf } from "./stop-card";

interface ControlsProps {
  director: Director;
  screen: Screen;
  playButton: Ref<HTMLButtonElement>;
}

export function Controls({ director, screen, playButton }: ControlsProps): ReactNode {
  const t = useTranslations("match.controls");
  const { mode, view, speed } = screen;
  const [isSoundOn, turnSound] = useSoundSwitch();
  const wait = waitOf(screen);
  const goOn = wait === "kickOff" ? "kickOff" : wait === "halfTime" ? "secondHalf" : "carryOn";
  return (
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
      <Button
        variant="secondary"
        icon="shirt"
        busy={mode === "stopping"}
        className="max-sm:grow"
        onClick={() => director.set({ mode: "stopping" })}
      >
        {t(mode === "stopping" ? "tacticsSoon" : "tactics")}
      </Button>
      <Segmented
        label={t("view")}
        hideLabel
        value={view}
        options={(["keyMoments", "whole"] as const).map((value) => ({ value, label: t(value) }))}
        onChange={(chosen) => director.set({ view: chosen })}
        className="max-sm:w-full lg:ml-auto [&>div]:flex"
      />
      {view === "whole" && (
        <Segmented
          label={t("speed")}
          hideLabel
          value={speed}
          options={WHOLE_MATCH_SPEEDS.map((value) => ({ value, label: t("times", { speed: value }) }))}
          onChange={(chosen) => director.set({ speed: chosen })}
          className="max-sm:w-full [&>div]:flex"
        />
      )}
      <Button
        variant="ghost"
        size="sm"
        icon={isSoundOn ? "check" : "whistle"}
        aria-pressed={isSoundOn}
        onClick={() => turnSound(!isSoundOn)}
      >
        {t("sound")}
      </Button>
      <Confirm
        trigger={
          <Button variant="ghost" size="sm" icon="next" busy={mode === "finishing"} className="max-sm:grow">
            {t("result")}
          </Button>
        }
        title={t("resultTitle")}
        description={t("resultText")}
        confirmLabel={t("resultConfirm")}
        onConfirm={() => director.set({ mode: "finishing" })}
      />
    </div>
  );
}
