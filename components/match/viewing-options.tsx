import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { Segmented } from "@/components/ui/segmented";
import { WHOLE_MATCH_SPEEDS } from "@/lib/match/rules/viewing";
import type { Director } from "./playback/director";
import type { Screen } from "./playback/projector";
import { usePreference } from "./preferences";
import { play } from "./sound/synth";

export function Preference({ name, label }: { name: Parameters<typeof usePreference>[0]; label: string }): ReactNode {
  const [isOn, turn] = usePreference(name);
  function onChange(on: boolean): void {
    turn(on);
    // A browser lets a page make sound only after a press, so the first whistle is blown here.
    if (on && name === "sound") play("whistle");
  }
  return (
    <label className="flex min-h-9 cursor-pointer items-center gap-2 text-sm font-extrabold">
      <input
        type="checkbox"
        checked={isOn}
        onChange={(event) => onChange(event.target.checked)}
        className="size-5 accent-pine"
      />
      {label}
    </label>
  );
}

export function ViewingOptions({
  director,
  screen: { mode, view, speed },
}: {
  director: Director;
  screen: Screen;
}): ReactNode {
  const t = useTranslations("match.controls");
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2 border-t-2 bg-sunken px-3 py-2">
      <Segmented
        label={t("view")}
        hideLabel
        value={view}
        options={(["keyMoments", "whole"] as const).map((value) => ({ value, label: t(value) }))}
        onChange={(chosen) => director.set({ view: chosen })}
        className="max-sm:w-full [&>div]:flex"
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
      <Preference name="sound" label={t("sound")} />
      <Preference name="untimedPrompts" label={t("untimed")} />
      <Confirm
        trigger={
          <Button variant="secondary" size="sm" icon="next" busy={mode === "finishing"} className="ml-auto max-sm:grow">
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
