import { useTranslations } from "next-intl";
import { useEffect, type CSSProperties, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import type { Sticker } from "@/lib/cards/rules/sticker";
import type { Kit } from "@/lib/clubs/rules/kit";
import { fullName } from "@/lib/squad/rules/names";
import { TIER_NAMES, type Tier } from "@/lib/squad/rules/tiers";
import { Confetti, Halo } from "../burst";
import { Card } from "../card";
import { Night } from "../night";
import { chime, whoosh } from "../sounds";
import styles from "./fusion.module.css";

export interface Fused {
  /** One of the three, as it was. */
  readonly sticker: Sticker;
  readonly to: Tier;
  readonly isOwn: boolean;
}

/** Seconds until the three cards meet. */
const MEET = 1.2;

export function FusionShow({ fused, kit, onClose }: { fused: Fused; kit: Kit; onClose: () => void }): ReactNode {
  const t = useTranslations("cards");
  const { sticker, to, isOwn } = fused;
  useEffect(() => {
    whoosh();
    const timer = setTimeout(() => chime(to), MEET * 1000);
    return () => clearTimeout(timer);
  }, [to]);
  return (
    <Night
      title={t("fusion.title")}
      caption={t(isOwn ? "fusion.raised" : "fusion.spare", {
        name: fullName(sticker),
        tier: t(`tiers.${TIER_NAMES[to]}`),
      })}
      onClose={onClose}
      actions={
        <Button variant="sun" onClick={onClose}>
          {t("fusion.back")}
        </Button>
      }
    >
      <div className={styles.stage} style={{ "--at": `${MEET}s` } as CSSProperties}>
        <Halo tier={to} at={MEET} />
        <Confetti tier={to} at={MEET} />
        {[-1, 1, 0].map((side) => (
          <div key={side} aria-hidden className={styles.spent} style={{ "--side": side } as CSSProperties}>
            <Card sticker={sticker} kit={kit} />
          </div>
        ))}
        <div className={styles.risen}>
          <Card sticker={{ ...sticker, tier: to }} kit={kit} />
        </div>
      </div>
    </Night>
  );
}
