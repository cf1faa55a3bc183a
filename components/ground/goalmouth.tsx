import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from "react";
import { Footballer } from "@/components/art/footballer";
import { Icon } from "@/components/ui/icon";
import type { Kit } from "@/lib/clubs/rules/kit";
import { CHANCE_TIME } from "@/lib/ground/rules/balance";
import { AIMS, type Aim } from "@/lib/ground/rules/drills";

const KEYS: Partial<Record<string, Aim>> = { ArrowLeft: "left", ArrowUp: "middle", ArrowRight: "right" };
const BALL_AT: Record<Aim, string> = { left: "left-[22%]", middle: "left-1/2", right: "left-[78%]" };
const NET =
  "bg-night/25 bg-[linear-gradient(#fff6_2px,transparent_0),linear-gradient(90deg,#fff6_2px,transparent_0)] bg-size-[12px_12px]";

interface GoalmouthProps {
  playerId: string;
  kit: Kit;
  /** Unknown until the whistle. */
  gap: Aim | undefined;
  shot: Aim | undefined;
  result: string | undefined;
  isRunning: boolean;
  /** Given only while he may shoot. */
  onShoot: ((aim: Aim) => void) | undefined;
}

/** Two keepers in a training goal, and the third of it that they leave open. */
export function Goalmouth({ playerId, kit, gap, shot, result, isRunning, onShoot }: GoalmouthProps): ReactNode {
  const t = useTranslations("ground.chance");
  const [middle, fuse] = [useRef<HTMLButtonElement>(null), useRef<HTMLDivElement>(null)];
  useEffect(() => {
    if (gap) middle.current?.focus();
  }, [gap, middle]);
  useEffect(() => {
    if (!isRunning) return undefined;
    const burning = fuse.current?.animate({ width: ["100%", "0%"] }, CHANCE_TIME.window);
    return () => burning?.cancel();
  }, [isRunning, fuse]);

  function shootByKey({ key }: KeyboardEvent): void {
    const aim = KEYS[key];
    if (aim) onShoot?.(aim);
  }

  return (
    <div className="sticker turf relative overflow-hidden px-5 pt-6">
      <div ref={fuse} className="absolute top-0 left-0 h-3 w-0 bg-sun" />
      <div className={clsx("grid grid-cols-3 border-6 border-b-0 border-cream", NET)}>
        {AIMS.map((aim) => (
          <button
            key={aim}
            ref={aim === "middle" ? middle : undefined}
            type="button"
            aria-label={t("shoot", { aim })}
            disabled={!gap}
            onKeyDown={shootByKey}
            onClick={() => onShoot?.(aim)}
            className={clsx("grid h-28 place-items-end justify-center -outline-offset-4", aim === gap && "bg-sun/50")}
          >
            {gap && aim !== gap && <Footballer playerId={`${playerId}/${aim}`} kit={kit} isKeeper scale={3} />}
          </button>
        ))}
      </div>
      <div className="-mx-5 flex justify-center border-t-4 border-cream/80 pt-10 pb-1">
        <Footballer
          playerId={playerId}
          kit={kit}
          scale={3}
          {...(result === "scored" ? { pose: "celebrate" } : { facing: "back" })}
        />
      </div>
      <span
        className={clsx(
          "pointer-events-none absolute grid -translate-x-1/2 rounded-full bg-cream text-night motion-safe:transition-all",
          shot ? `top-20 ${BALL_AT[shot]}` : "top-38 left-1/2",
        )}
      >
        <Icon name="ball" scale={2} />
      </span>
    </div>
  );
}
