import { useTranslations } from "next-intl";
import type { AnimationEvent, CSSProperties, ReactNode } from "react";
import type { PackedCard } from "@/lib/cards/rules/sticker";
import type { Kit } from "@/lib/clubs/rules/kit";
import { Confetti, Halo } from "../burst";
import { Card, CardBack } from "../card";
import styles from "./hand.module.css";
import { timingOf } from "./timing";

interface HandProps {
  cards: readonly PackedCard[];
  kit: Kit;
  onTurn: (card: PackedCard) => void;
  onAllShown: () => void;
}

const isTurn = ({ animationName }: AnimationEvent): boolean => animationName === styles.turnOver;

/** A pack's cards, floating out in their order. The last and rarest takes the middle. */
export function Hand({ cards, kit, onTurn, onAllShown }: HandProps): ReactNode {
  const t = useTranslations("cards.opening");
  return (
    <ul aria-label={t("cards")}>
      {cards.map((card, place) => {
        const isLast = place === cards.length - 1;
        const { leaves, arrives, turns } = timingOf(place, isLast ? card.tier : undefined);
        const times = { "--leaves": `${leaves}s`, "--arrives": `${arrives}s`, "--turns": `${turns}s` };
        const style = { ...times, "--swell": 1.05 + card.tier * 0.08 } as CSSProperties;
        return (
          <li key={card.id} className={styles.place} style={style}>
            {isLast && card.tier >= 3 && <Halo tier={card.tier} at={turns + 0.15} />}
            <Confetti tier={card.tier} at={turns + 0.15} />
            <div className={styles.hover}>
              <div
                className={styles.turn}
                onAnimationStart={(event) => isTurn(event) && onTurn(card)}
                onAnimationEnd={(event) => isLast && isTurn(event) && onAllShown()}
              >
                <Card sticker={card} kit={kit} />
                <CardBack />
              </div>
              <span className={styles.tag} data-new={card.isNew}>
                {t(card.isNew ? "newFace" : "copy")}
              </span>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
