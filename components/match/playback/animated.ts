/** Moves on with each animation frame, and tells React when what it shows has changed. */
export abstract class Animated<Shown extends object> {
  private current: Shown | undefined;
  private readonly listeners = new Set<() => void>();

  readonly screen = (): Shown => (this.current ??= this.describe());

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Called on every animation frame, with the real seconds since the last. */
  abstract update(seconds: number): void;

  protected abstract describe(): Shown;

  protected publish(): void {
    const next = this.describe();
    if ((Object.keys(next) as (keyof Shown)[]).every((key) => next[key] === this.current?.[key])) return;
    this.current = next;
    for (const listener of this.listeners) listener();
  }
}
