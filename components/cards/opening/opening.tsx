import { useTranslations } from "next-intl";
import { useEffect, useState, type CSSProperties, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import type { PackSource } from "@/lib/cards/rules/balance";
import type { PackedCard } from "@/lib/cards/rules/sticker";
import type { Kit } from "@/lib/clubs/rules/kit";
import { fullName } from "@/lib/squad/rules/names";
import { TIER_NAMES } from "@/lib/squad/rules/tiers";
import { Night } from "../night";
import { chime, whoosh } from "../sounds";
import { glowOf } from "../tier-look";
import { Beam, NightStand } from "./beam";
import { Hand } from "./hand";
import styles from "./stage.module.css";
import { isOff } from "./tear";
import { timingOf } from "./timing";
import { useTear } from "./use-tear";
import { Wrapper } from "./wrapper";

interface OpeningProps {
  source: PackSource;
  cards: readonly PackedCard[];
  kit: Kit;
  isBusy: boolean;
  /** With `wasSeen` false the pack goes back on the shelf, and shows the same cards next time. */
  onClose: (wasSeen: boolean) => void;
  onAlbum: () => void;
  onNext?: () => void;
}

/** The four beats: the rip, the peel, the beam and the cards. They were drawn before any of it. */
export function Opening({ source, cards, kit, isBusy, onClose, onAlbum, onNext }: OpeningProps): ReactNode {
  const t = useTranslations("cards");
  const { tear, gesture, tearForMe } = useTear();
  const [isCalm] = useState(() => matchMedia("(prefers-reduced-motion: reduce)").matches);
  const [ending, setEnding] = useState<"played" | "skipped">();
  const isOpen = isOff(tear) || ending !== undefined;
  const isStill = isCalm || ending === "skipped";
  const isShown = isOpen && (isCalm || ending !== undefined);
  const best = cards.at(-1);
  const tier = best?.tier ?? 1;

  useEffect(() => {
    if (isOpen && isStill) chime(tier);
    else if (isOpen) whoosh();
  }, [isOpen, isStill, tier]);

  const { leaves, arrives } = timingOf(cards.length - 1, tier);
  const light = {
    "--last-leaves": `${leaves}s`,
    "--last-arrives": `${arrives}s`,
    "--glow": tier >= 3 ? glowOf(tier) : undefined,
  };
  const skip = (): void => setEnding("skipped");
  const step = isShown ? "shown" : isOpen ? "playing" : "sealed";
  const press = { sealed: isCalm ? skip : tearForMe, playing: skip, shown: onAlbum }[step];
  const summary = best && {
    name: fullName(best),
    tier: t(`tiers.${TIER_NAMES[tier]}`),
    faces: cards.filter(({ isNew }) => isNew).length,
  };

  return (
    <Night
      title={t(`sources.${source}`)}
      caption={step === "sealed" ? t("opening.swipe") : step === "shown" && summary && t("opening.summary", summary)}
      onClose={() => onClose(isShown)}
      actions={
        <>
          <Button variant={isShown ? "sun" : "secondary"} busy={isBusy} onClick={press}>
            {t(`opening.${step}`)}
          </Button>
          {isShown && onNext && (
            <Button variant="secondary" busy={isBusy} onClick={onNext}>
              {t("opening.next")}
            </Button>
          )}
        </>
      }
    >
      <div
        className={styles.stage}
        data-open={isOpen || undefined}
        data-still={isStill || undefined}
        style={light as CSSProperties}
      >
        <NightStand />
        <div className={styles.middle}>
          {isOpen && <Beam />}
          <Wrapper source={source} kit={kit} tear={tear} gesture={gesture} />
          {isOpen && (
            <Hand
              cards={cards}
              kit={kit}
              onTurn={(card) => !isStill && chime(card.tier)}
              onAllShown={() => setEnding((earlier) => earlier ?? "played")}
            />
          )}
        </div>
      </div>
    </Night>
  );
}
