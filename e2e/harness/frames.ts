/** Runs in the page. With no graphics card a canvas at 60 frames a second takes most of a core from the other tests. */
export function drawFewerFrames() {
  const PAUSE_MS = 50;
  const [request, cancel] = [requestAnimationFrame.bind(window), cancelAnimationFrame.bind(window)];
  const cancellers = new Map<number, () => void>();
  window.requestAnimationFrame = (draw) => {
    const id = window.setTimeout(() => {
      const frame = request((time) => cancellers.delete(id) && draw(time));
      cancellers.set(id, () => cancel(frame));
    }, PAUSE_MS);
    cancellers.set(id, () => clearTimeout(id));
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    cancellers.get(id)?.();
    cancellers.delete(id);
  };
}
