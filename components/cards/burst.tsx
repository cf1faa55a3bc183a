import type { CSSProperties, ReactNode } from "react";
import { RAINBOW, rainbowAt } from "@/components/art/draw/accessories";
import { hex, PALETTE } from "@/components/art/palette";
import type { Tier } from "@/lib/squad/rules/tiers";
import styles from "./burst.module.css";
import { glowOf } from "./tier-look";

/** Successive pieces at this angle never line up. */
const GOLDEN_ANGLE = 137.5;
const RAINBOW_RAYS = RAINBOW.map(
  (colour, ray) => `${hex(PALETTE[colour])} 0 ${ray * 20 + 11}deg, transparent 0 ${ray * 20 + 20}deg`,
).join();

/** Rays that open behind a card `at` so many seconds, and stay. */
export function Halo({ tier, at }: { tier: Tier; at: number }): ReactNode {
  const style = { "--at": `${at}s`, "--glow": glowOf(tier), "--rays": tier === 5 ? RAINBOW_RAYS : undefined };
  return <span className={styles.halo} style={style as CSSProperties} />;
}

/** More of it, and further, for a rarer card. */
export function Confetti({ tier, at }: { tier: Tier; at: number }): ReactNode {
  return (
    <span className={styles.confetti} style={{ "--at": `${at}s` } as CSSProperties}>
      {Array.from({ length: 6 + 2 * tier ** 2 }, (_, piece) => {
        const style = {
          "--turn": `${(piece * GOLDEN_ANGLE) % 360}deg`,
          "--reach": 42 + ((piece * 7) % 10) * tier * 2,
          background: tier === 5 ? hex(PALETTE[rainbowAt(piece)]) : piece % 3 ? glowOf(tier) : hex(PALETTE.cream),
        };
        return <i key={piece} style={style} />;
      })}
    </span>
  );
}
