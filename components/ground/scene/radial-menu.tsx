import clsx from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef } from "react";
import { useCommand } from "@/components/data/use-command";
import { PlayerSheet } from "@/components/squad/player-sheet";
import { toast, toastError } from "@/components/ui/toast";
import { ACTIVITIES, activityProblem } from "@/lib/ground/rules/drills";
import { fullName } from "@/lib/squad/rules/names";
import { useProblem } from "../use-problem";
import type { GroundFootballer, OwnGroundView } from "../views";
import { Tag } from "./controls";
import { isNear } from "./model";
import { Pin } from "./pin";
import type { Scene } from "./scene";

const RADIUS = 130;
const PETAL =
  "pointer-events-auto absolute grid size-19 -translate-1/2 animate-arrive place-items-center rounded-full border-2 text-xs font-extrabold";
const OFFERED = "border-night bg-sun text-night shadow-key hover:brightness-105";
const PLACES = { train: "-top-18 left-0", sprint: "top-0 left-18", clinic: "top-0 -left-18" } as const;

interface RadialMenuProps {
  scene: Scene;
  ground: OwnGroundView;
  squad: readonly GroundFootballer[];
  footballer: GroundFootballer;
  onClose: () => void;
}

/** Four orders round a footballer, who waits for one. */
export function RadialMenu({ scene, ground, squad, footballer, onClose }: RadialMenuProps): ReactNode {
  const [t, ui, explain] = [useTranslations("ground.squad"), useTranslations("map"), useProblem()];
  const start = useCommand("ground.startActivity");
  const playerId = footballer.id;
  useEffect(() => {
    const { camera } = scene;
    const member = scene.squad.find(playerId);
    if (member && !isNear(camera.frame, member, -RADIUS / camera.zoom)) camera.lookAt(member);
  }, [scene, playerId]);

  const orders = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Opened by keyboard, it borrows the focus, once the scene has shown it.
    const opener = document.querySelector<HTMLElement>(":focus-visible");
    if (!opener) return undefined;
    const request = requestAnimationFrame(() =>
      orders.current?.querySelector("button")?.focus({ preventScroll: true }),
    );
    return () => {
      cancelAnimationFrame(request);
      opener.focus({ preventScroll: true });
    };
  }, []);

  const at = (): { x: number; y: number } | undefined => {
    const member = scene.squad.find(playerId);
    return member && { x: member.x, y: member.y - 10 };
  };
  return (
    <Pin scene={scene} at={at} className="z-10">
      <div
        ref={orders}
        onKeyDown={({ key, currentTarget }) =>
          key === "Escape" && currentTarget.contains(document.activeElement) && onClose()
        }
        role="group"
        aria-label={fullName(footballer)}
        className="relative"
      >
        <div className="absolute size-36 -translate-1/2 rounded-full border-8 border-cream/70" />
        <p className="absolute -top-34 w-max -translate-x-1/2">
          <Tag>
            {fullName(footballer)} · {t("energy", { energy: footballer.energy })}
          </Tag>
        </p>
        {ACTIVITIES.map((activity) => {
          const problem = explain(activityProblem(ground, squad, footballer, activity));
          const order = (): void => {
            if (problem) toast(problem, { error: true });
            else if (!start.isPending)
              start.mutate({ playerId, activity }, { onSuccess: onClose, onError: toastError });
          };
          return (
            <button
              key={activity}
              type="button"
              title={problem}
              aria-busy={start.isPending}
              onClick={order}
              className={clsx(
                PETAL,
                PLACES[activity],
                problem ? "border-dashed border-muted bg-sunken text-muted" : OFFERED,
              )}
            >
              {t(`order.${activity}`)}
            </button>
          );
        })}
        <PlayerSheet
          playerId={playerId}
          trigger={
            <button type="button" className={clsx(PETAL, OFFERED, "top-18 left-0")}>
              {ui("attributes")}
            </button>
          }
        />
      </div>
    </Pin>
  );
}
