import clsx from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "@/components/ui/button";
import { listen } from "./gestures";
import type { Scene } from "./scene";

interface ControlsProps {
  scene: Scene;
  /** Takes the keyboard whenever this changes to something. */
  focusFor?: string;
}

/** The surface that takes gestures and keys, and the zoom buttons. */
export function Controls({ scene, focusFor }: ControlsProps): ReactNode {
  const t = useTranslations("map");
  const surface = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const stop = new AbortController();
    if (surface.current) listen(surface.current, scene, stop.signal);
    for (const name of ["pointerdown", "keydown", "wheel"])
      addEventListener(name, () => scene.squad.noteInput(), { signal: stop.signal, passive: true });
    return () => stop.abort();
  }, [scene]);
  useEffect(() => {
    // After the dialog that began it has handed the focus back.
    const timer = focusFor ? setTimeout(() => surface.current?.focus({ preventScroll: true }), 50) : undefined;
    // The tray for the job is at the foot of the stage, which on a small phone is under the bottom bar.
    if (focusFor) surface.current?.scrollIntoView({ block: "nearest" });
    return () => clearTimeout(timer);
  }, [focusFor]);
  return (
    <>
      <div
        ref={surface}
        role="application"
        tabIndex={0}
        aria-label={t("controls")}
        className="group absolute inset-0 grid cursor-grab touch-none place-items-center -outline-offset-4 active:cursor-grabbing"
      >
        <span className="hidden size-5 rounded-full border-3 border-sun ring-2 ring-night group-focus-visible:block" />
      </div>
      <div className="absolute top-2 right-2 z-10 flex flex-col gap-1.5">
        {([1, -1] as const).map((direction) => (
          <Button
            key={direction}
            variant="secondary"
            size="sm"
            aria-label={t(direction > 0 ? "zoomIn" : "zoomOut")}
            className="w-10 text-lg"
            onClick={() => scene.camera.stepZoom(direction)}
          >
            {direction > 0 ? "+" : "−"}
          </Button>
        ))}
      </div>
    </>
  );
}

export function Tag({ children }: { children: ReactNode }): ReactNode {
  return <span className="rounded-xs bg-night px-2 py-0.5 text-sm font-extrabold text-cream">{children}</span>;
}

/** A strip along the foot of the stage, for the job in hand. */
export function Tray({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <section
      aria-label={label}
      data-tray
      className={clsx(
        "absolute inset-x-2 bottom-2 z-20 mx-auto flex max-w-2xl flex-wrap items-center justify-between gap-x-4 gap-y-2",
        "rounded-sm border-2 border-edge bg-card p-2 shadow-print",
      )}
    >
      {children}
    </section>
  );
}
