import { useEffect, useState } from "react";

const TICK_MS = 200;

/** Counts down from the milliseconds that the server said were left, by a clock that nobody can have set wrong. */
export function useSecondsLeft(milliseconds: number): number {
  const [count, setCount] = useState({ from: milliseconds, seconds: Math.ceil(milliseconds / 1000) });
  useEffect(() => {
    const end = performance.now() + milliseconds;
    const timer = setInterval(() => {
      const seconds = Math.max(0, Math.ceil((end - performance.now()) / 1000));
      setCount((last) =>
        last.from === milliseconds && last.seconds === seconds ? last : { from: milliseconds, seconds },
      );
      if (seconds === 0) clearInterval(timer);
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [milliseconds]);
  return count.from === milliseconds ? count.seconds : Math.ceil(milliseconds / 1000);
}
