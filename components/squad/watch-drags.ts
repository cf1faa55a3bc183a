/** A player in the hand, where the pointer is, and the player under it. */
export interface Drag {
  readonly id: string;
  readonly overId: string | undefined;
  readonly x: number;
  readonly y: number;
}

/** A press that moves this many pixels is a drag with a mouse, and a swipe with a finger. */
const SLACK = 8;
/** A finger has to rest on a player for a moment, so that a swipe over the pitch still scrolls the page. */
const REST_MS = 150;
const EDGE = { depth: 110, pixelsAFrame: 9 };

const playerAt = (x: number, y: number): string | undefined =>
  document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-player]")?.dataset.player;

function scrollerOf(element: Element): Element {
  const scrolls = element.scrollHeight > element.clientHeight && getComputedStyle(element).overflowY === "auto";
  return scrolls || !element.parentElement ? element : scrollerOf(element.parentElement);
}

/** On a phone the bench is off the screen, so a player carried to the window's edge scrolls it. */
function scrollTowards(y: number, fromY: number): number {
  if (y < Math.min(EDGE.depth, fromY - SLACK)) return -EDGE.pixelsAFrame;
  return y > Math.max(innerHeight - EDGE.depth, fromY + SLACK) ? EDGE.pixelsAFrame : 0;
}

/** Follows drags between the `data-player` elements of `area`, until the function that it returns is called. */
export function watchDrags(
  area: HTMLElement,
  onChange: (drag: Drag | undefined) => void,
  onDrop: (id: string, overId: string) => void,
): () => void {
  let press: AbortController | undefined;
  let isLifted = false;

  function follow(id: string, down: PointerEvent, signal: AbortSignal): void {
    const [isFinger, scroller] = [down.pointerType === "touch", scrollerOf(area)];
    let { x, y } = down;
    let frame = 0;

    function carry(): void {
      isLifted = true;
      scroller.scrollTop += scrollTowards(y, down.y);
      onChange({ id, overId: playerAt(x, y), x, y });
      frame = requestAnimationFrame(carry);
    }
    function move(event: PointerEvent): void {
      if (event.pointerId !== down.pointerId) return;
      ({ x, y } = event);
      if (isLifted || Math.hypot(x - down.x, y - down.y) < SLACK) return;
      if (isFinger) letGo();
      else carry();
    }
    function drop(event: PointerEvent): void {
      if (event.pointerId !== down.pointerId) return;
      const overId = isLifted ? playerAt(event.x, event.y) : undefined;
      letGo();
      if (overId && overId !== id) onDrop(id, overId);
    }

    const resting = isFinger ? setTimeout(carry, REST_MS) : undefined;
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", drop, { signal });
    addEventListener("pointercancel", letGo, { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && letGo(), { signal });
    addEventListener("contextmenu", (event) => (isFinger ? event.preventDefault() : letGo()), { signal });
    signal.addEventListener("abort", () => {
      clearTimeout(resting);
      cancelAnimationFrame(frame);
    });
  }

  function letGo(): void {
    press?.abort();
    isLifted = false;
    onChange(undefined);
  }

  function onPress(event: PointerEvent): void {
    const id = playerAt(event.x, event.y);
    if (!id || !event.isPrimary || event.button !== 0) return;
    letGo();
    press = new AbortController();
    follow(id, event, press.signal);
  }

  // A browser lets a touch be kept from scrolling only by a listener that was there before the touch began.
  const holdStill = (event: TouchEvent): void => void (isLifted && event.preventDefault());
  area.addEventListener("touchmove", holdStill, { passive: false });
  area.addEventListener("pointerdown", onPress);
  return () => {
    area.removeEventListener("touchmove", holdStill);
    area.removeEventListener("pointerdown", onPress);
    letGo();
  };
}
