import { type Point, TILE } from "@/components/art/ground/sprite";
import type { Scene } from "./scene";

const HOLD_MS = 600;
/** How far a finger may wander, in screen pixels, and still be pressing. */
const SLOP = 8;
const WHEEL_A_STEP = 90;

/** What the pointer does besides moving the camera. Its points are in the world. */
export interface Tool {
  /** "drag" takes the pointer away from the camera; "hold" starts the ring that ends in `hold`. */
  press?(at: Point): "drag" | "hold" | undefined;
  hold?(at: Point): void;
  drag?(at: Point): void;
  tap?(at: Point): void;
  /** Enter or Space, at the sights in the middle of the map. Without this it is a tap. */
  choose?(at: Point): void;
  release?(): void;
  hover?(at: Point | undefined): void;
  /** True if the key was the tool's. */
  key?(key: string): boolean;
}

interface Press {
  readonly start: Point;
  readonly since: number;
  mode: "undecided" | "pan" | "tool";
  hasMoved: boolean;
  holdTimer?: number;
}

/** One finger or the mouse pans, taps, holds or works the tool; two fingers pan and pinch; the wheel zooms. */
export function listen(
  surface: HTMLElement,
  scene: Pick<Scene, "camera" | "tool" | "hold">,
  signal: AbortSignal,
): void {
  const { camera } = scene;
  const fingers = new Map<number, Point>();
  let press: Press | undefined;
  let tapped: Point | undefined;
  let [pinchedZoom, wheeled] = [1, 0];

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ): void => surface.addEventListener(name, handle, { signal, passive: false });

  function stopHolding(): void {
    clearTimeout(press?.holdTimer);
    scene.hold = undefined;
  }

  function startHolding(held: Press, at: Point): void {
    scene.hold = {
      at,
      get share() {
        return (performance.now() - held.since) / HOLD_MS;
      },
    };
    held.holdTimer = window.setTimeout(() => {
      stopHolding();
      Object.assign(held, { mode: "tool", hasMoved: true });
      scene.tool.hold?.(at);
    }, HOLD_MS);
  }

  function pinch(from: Point, to: Point, other: Point): void {
    const gap = (point: Point): number => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
    pinchedZoom *= gap(to) / gap(from);
    camera.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    camera.zoomTo(pinchedZoom, { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
  }

  on("pointerdown", (event) => {
    const start = pointOf(event);
    surface.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, start);
    stopHolding();
    tapped = undefined;
    pinchedZoom = camera.zoom;
    const isCameraOnly = fingers.size > 1 || event.button !== 0;
    press = { start, since: performance.now(), mode: isCameraOnly ? "pan" : "undecided", hasMoved: isCameraOnly };
    const wanted = isCameraOnly ? undefined : scene.tool.press?.(camera.toWorld(start));
    if (wanted === "drag") press.mode = "tool";
    if (wanted === "hold") startHolding(press, camera.toWorld(start));
  });

  on("pointermove", (event) => {
    const [from, to] = [fingers.get(event.pointerId), pointOf(event)];
    if (!from || !press) return scene.tool.hover?.(camera.toWorld(to));
    if (!press.hasMoved && Math.hypot(to.x - press.start.x, to.y - press.start.y) < SLOP) return;
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, to);
    press.hasMoved = true;
    stopHolding();
    if (other) pinch(from, to, other);
    else if (press.mode === "tool") scene.tool.drag?.(camera.toWorld(to));
    else camera.pan(to.x - from.x, to.y - from.y);
  });

  for (const name of ["pointerup", "pointercancel"] as const)
    on(name, (event) => {
      if (!fingers.delete(event.pointerId) || fingers.size > 0) return;
      stopHolding();
      if (name === "pointerup" && press?.hasMoved === false) tapped = press.start;
      press = undefined;
      if (!tapped) scene.tool.release?.();
    });

  // A tap waits for the browser's own click, which would otherwise land on whatever the tap had opened.
  on("click", () => {
    if (tapped) scene.tool.tap?.(camera.toWorld(tapped));
    tapped = undefined;
    scene.tool.release?.();
  });

  on("pointerleave", () => scene.tool.hover?.(undefined));
  on("contextmenu", (event) => event.preventDefault());
  on("wheel", (event) => {
    event.preventDefault();
    // A trackpad's pinch comes as small turns of the wheel with Ctrl held.
    wheeled += event.deltaY * (event.deltaMode ? 33 : event.ctrlKey ? 4 : 1);
    if (Math.abs(wheeled) < WHEEL_A_STEP) return;
    camera.stepZoom(-wheeled, pointOf(event));
    wheeled = 0;
  });

  on("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, zoom] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    const [isChoice, step] = [event.key === "Enter" || event.key === " ", TILE * camera.zoom];
    if (scene.tool.key?.(event.key)) event.preventDefault();
    else if (isChoice) (scene.tool.choose ?? scene.tool.tap)?.(camera.middle);
    else if (arrow) camera.pan(-arrow.x * step, -arrow.y * step);
    else if (zoom) camera.stepZoom(zoom);
    if (arrow || isChoice) event.preventDefault();
  });
  signal.addEventListener("abort", stopHolding);
}

const ZOOM_KEYS: Readonly<Record<string, number>> = { "+": 1, "=": 1, "-": -1 };
export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
