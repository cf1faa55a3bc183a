import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { takeFocus } from "@/components/ui/take-focus";
import { PLAYS } from "@/lib/match/rules/touchline";
import type { TouchlineProps } from "./call-button";

/** A counter-attack is on. Left unanswered, the player decides for himself; Pause stops the count. */
export function QuickBoard({ director, screen, player }: TouchlineProps & { player: string }): ReactNode {
  const t = useTranslations("match.touchline.prompt");
  // The board takes the focus, not its first play: a key meant for Pause must not choose one.
  return (
    <div
      ref={takeFocus}
      tabIndex={-1}
      role="group"
      aria-label={t("title", { player })}
      className="mown absolute inset-x-1 bottom-1 mx-auto max-w-3xl animate-arrive rounded-md border-4 border-tile p-2 outline-2 outline-night lg:bottom-9"
    >
      <p className="mb-1.5 flex items-center justify-between gap-2 font-display font-semibold sm:text-xl">
        {t("title", { player })}
        {screen.countdown !== null && (
          <span aria-hidden className="rounded-xs bg-sun px-2 font-sans font-black text-night">
            {screen.countdown}
          </span>
        )}
      </p>
      <div className="grid grid-cols-3 gap-1.5">
        {PLAYS.map((play) => (
          <button
            key={play}
            type="button"
            onClick={() => {
              director.call({ type: "answer", play });
              director.set({ mode: "playing" });
            }}
            className="rounded-sm border-2 border-night bg-cream p-1 text-sm leading-tight text-night hover:bg-sun sm:p-2"
          >
            <strong className="block font-black sm:text-base">{t(`${play}.name`)}</strong>
            <span className="max-sm:text-xs max-sm:leading-none">{t(`${play}.help`)}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
