"use client";

import { useTranslations } from "next-intl";
import { usePathname, useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { prefers } from "@/components/match/preferences";
import { ComputerBadge } from "@/components/ui/badge";
import { Button, ButtonLink } from "@/components/ui/button";
import { toastError } from "@/components/ui/toast";
import type { View } from "@/lib/game/types";
import { AlertClock } from "./alert-clock";
import { useSecondsLeft } from "./use-seconds-left";
import { duelAddress, rivalOf } from "./views";

type Current = View<"duel.current">["duels"][number];

/** Ten seconds are too few to tab across a page. */
const HOTKEY = "F2";
const MOST_SHOWN = 3;
const CARD = "pointer-events-auto w-full max-w-2xl animate-arrive rounded-md border-2 border-night shadow-print";

async function blowWhistle(): Promise<void> {
  if (prefers("sound")) (await import("@/components/match/sound/synth")).play("whistle");
}

function Alert({ duel, seconds, onHide }: { duel: Current; seconds: number; onHide: () => void }): ReactNode {
  const t = useTranslations("duel");
  const router = useRouter();
  const { id, kind, side, gate } = duel;
  const rival = rivalOf(duel);
  const { mutateAsync, isPending } = useCommand("duel.join", { refreshes: [] });
  const join = (as: "coach" | "watcher"): void =>
    void mutateAsync({ duelId: id, as }).then(() => router.push(duelAddress(id)), toastError);

  const card = useRef<HTMLDivElement>(null);
  const onKey = useEffectEvent(({ key }: KeyboardEvent) => {
    if (key === HOTKEY && card.current?.previousElementSibling === null) join("coach");
  });
  useEffect(() => {
    void blowWhistle().catch(() => undefined);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return (
    <div ref={card} role="alert" className={`${CARD} mown overflow-hidden outline-4 outline-sun`}>
      <div className="flex items-center gap-3 p-3 sm:gap-4">
        <Crest clubId={rival.id} kit={rival.kit} scale={2} />
        <div className="min-w-0 grow">
          <p className="font-display text-2xl leading-none wrap-anywhere text-sun sm:text-3xl">
            {t(side === "home" ? "alert.defend" : "alert.attack", { kind, club: rival.name })}
          </p>
          <p className="mt-1 text-sm font-bold">
            {rival.isComputer && <ComputerBadge />} {t(gate > 0 ? "alert.doubleGate" : "alert.orBoard")}
          </p>
        </div>
        <AlertClock seconds={seconds} />
      </div>
      <div className="awning" />
      <div className="flex flex-wrap gap-2 bg-card p-2 text-ink sm:px-3">
        <Button
          icon="whistle"
          busy={isPending}
          aria-keyshortcuts={HOTKEY}
          className="grow"
          onClick={() => join("coach")}
        >
          {t("actions.coach")}
          <kbd aria-hidden className="rounded-xs bg-night px-1 font-sans text-xs pointer-coarse:hidden">
            {HOTKEY}
          </kbd>
        </Button>
        <Button variant="secondary" icon="play" onClick={() => join("watcher")}>
          {t("actions.watch")}
        </Button>
        <Button variant="ghost" size="sm" className="max-sm:w-full" onClick={onHide}>
          {t("actions.dismiss")}
        </Button>
      </div>
    </div>
  );
}

function Entry({ duel, onHide }: { duel: Current; onHide: () => void }): ReactNode {
  const t = useTranslations("duel");
  const seconds = useSecondsLeft(duel.alertLeft);
  if (seconds > 0 && !duel.hasCome) return <Alert duel={duel} seconds={seconds} onHide={onHide} />;
  if (!duel.isLive) return null;
  return (
    <div role="status" className={`${CARD} flex flex-wrap items-center gap-2 bg-card px-3 py-2`}>
      <p className="min-w-0 grow basis-48 font-bold wrap-anywhere">{t("alert.live", { club: rivalOf(duel).name })}</p>
      <ButtonLink href={duelAddress(duel.id)} size="sm" icon="play">
        {t(duel.hasCome ? "actions.back" : "actions.watch")}
      </ButtonLink>
      <Button variant="ghost" size="sm" onClick={onHide}>
        {t("actions.hide")}
      </Button>
    </div>
  );
}

/** Over every page: a duel that is about to kick off, or one that is being played live somewhere else. */
export function DuelAlerts(): ReactNode {
  const { data } = useGameQuery("duel.current");
  const path = usePathname();
  const [hidden, setHidden] = useState<readonly string[]>([]);
  const duels = (data?.duels ?? [])
    .filter(({ id }) => !hidden.includes(id) && path !== duelAddress(id))
    .toSorted((one, other) => other.startedAt - one.startedAt)
    .slice(0, MOST_SHOWN);
  return (
    // A live region is the one thing that an open dialog doesn't hide from a screen reader.
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-3 top-3 z-50 flex flex-col items-center gap-3 md:top-16"
    >
      {duels.map((duel) => (
        <Entry key={duel.id} duel={duel} onHide={() => setHidden([...hidden, duel.id])} />
      ))}
    </div>
  );
}
