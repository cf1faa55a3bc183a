import { useLocale } from "next-intl";
import { useMemo, type CSSProperties, type DOMAttributes, type ReactNode } from "react";
import { drawStrip } from "@/components/art/cards/strip";
import { drawLining, drawWrapper, PACK, partOf, ripAt } from "@/components/art/cards/wrapper";
import { PixelImage } from "@/components/art/pixel-image";
import { Icon } from "@/components/ui/icon";
import type { PackSource } from "@/lib/cards/rules/balance";
import type { Kit } from "@/lib/clubs/rules/kit";
import { CardBack } from "../card";
import styles from "./stage.module.css";
import { isOff, type Tear } from "./tear";

interface WrapperProps {
  source: PackSource;
  kit: Kit;
  tear: Tear;
  gesture: DOMAttributes<HTMLElement>;
}

const isOnSide = (side: number, x: number): boolean => Math.sign(x + 0.5 - PACK.width / 2) === side;

/** The pack in layers: its back, the cards, the two halves of its face with their linings, and the top. */
export function Wrapper({ source, kit, tear, gesture }: WrapperProps): ReactNode {
  const locale = useLocale();
  const paper = useMemo(() => drawWrapper(source, kit, locale), [source, kit, locale]);
  const body = useMemo(() => {
    const lining = drawLining(source);
    return (
      <>
        <PixelImage pixels={lining} className={styles.sheet} />
        <div className={styles.stack}>
          <CardBack />
        </div>
        {[-1, 1].map((side) => (
          <div key={side} className={styles.flap} style={{ "--side": side } as CSSProperties}>
            <PixelImage pixels={partOf(paper, (x, y) => y >= ripAt(x) && isOnSide(side, x))} />
            <PixelImage pixels={partOf(lining, (x) => isOnSide(-side, x))} />
          </div>
        ))}
      </>
    );
  }, [paper, source]);
  return (
    <div className={styles.pack}>
      {body}
      <div className={styles.top} data-from={tear.from} style={{ "--torn": tear.torn } as CSSProperties}>
        <span className={styles.leak} />
        <PixelImage pixels={drawStrip(paper, tear.torn)} className={styles.strip} />
        {tear.torn === 0 && (
          <span className={styles.hint}>
            <Icon name="next" scale={2} />
          </span>
        )}
      </div>
      {!isOff(tear) && <div data-testid="pack-top" data-torn={tear.torn} className={styles.grip} {...gesture} />}
    </div>
  );
}
