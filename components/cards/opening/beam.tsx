import { memo, type CSSProperties, type ReactNode } from "react";
import { drawNightStand } from "@/components/art/cards/stand";
import { PixelImage } from "@/components/art/pixel-image";
import styles from "./stage.module.css";

const SHAFTS = [1, 0.62, 0.3, 0.1];
const MOTES = 26;

/** Shafts of light, one inside another, with dust rising in them. */
export function Beam(): ReactNode {
  return (
    <div className={styles.beam}>
      {SHAFTS.map((wide) => (
        <span key={wide} style={{ "--wide": wide } as CSSProperties} />
      ))}
      {Array.from({ length: MOTES }, (_, mote) => {
        const path = {
          "--lean": Math.sin(mote * 2.4),
          "--takes": `${3 + (mote % 5) * 0.6}s`,
          "--after": `${-mote * 0.37}s`,
        };
        return <i key={mote} style={path as CSSProperties} />;
      })}
    </div>
  );
}

export const NightStand = memo(function NightStand(): ReactNode {
  return <PixelImage pixels={drawNightStand()} className={styles.stand} />;
});
