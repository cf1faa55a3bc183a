import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { TableChanged } from "@/lib/trading";
import { goodsIn, type Tokens } from "@/lib/trading/rules/tables/tokens";
import { drawHand } from "./art/pieces";
import { placeAt, PLACES, px, variables, type Place } from "./places";
import styles from "./scene.module.css";
import { Sprite, Stack } from "./sprite";

const HAND = drawHand();

/** A trade is a lob, one token after another. A snatch waits for the hand, then goes flat and all at once. */
const THROWS = {
  accepted: { wait: 0, gap: 110, duration: 650, arc: 22, easing: "ease-in-out" },
  snatched: { wait: 310, gap: 25, duration: 340, arc: 2, easing: "ease-in" },
} as const;

interface FlightProps {
  tokens: Tokens;
  from: Place;
  to: Place;
  kind: keyof typeof THROWS;
}

const pileOf = (place: Place): string => `${px(PLACES[place].x)} ${px(PLACES[place].pileY - 6)}`;

function Flight({ tokens, from, to, kind }: FlightProps): ReactNode {
  const { wait, gap, duration, arc, easing } = THROWS[kind];
  const path = { "--from": pileOf(from), "--to": pileOf(to) };
  const flying = goodsIn(tokens).flatMap((good) => Array.from({ length: tokens[good] }, () => good));
  return (
    <div style={variables({ ...path, "--duration": `${duration}ms`, "--arc": arc, "--easing": easing })}>
      {flying.map((good, index) => (
        <div key={index} className={styles.token} style={variables({ "--delay": `${wait + index * gap}ms` })}>
          <Stack good={good} count={1} />
        </div>
      ))}
      {kind === "snatched" && <Sprite pixels={HAND} className={styles.hand} />}
    </div>
  );
}

function Stamp({ look, children }: { look: string; children: ReactNode }): ReactNode {
  return (
    <p
      style={{ top: px(30) }}
      className={clsx(
        styles.stamp,
        "absolute left-1/2 -translate-x-1/2 rounded-sm border-4 border-double px-3 font-display text-2xl font-semibold whitespace-nowrap shadow-key sm:text-4xl",
        look,
      )}
    >
      {children}
    </p>
  );
}

/** What one move looks like on the table. The log says the same in words. */
export function Drama({ news, viewerId }: { news: TableChanged; viewerId: string }): ReactNode {
  const t = useTranslations("table");
  const offer = news.closedOffer;
  if (news.opensHalf)
    return <Stamp look="-rotate-2 border-night bg-sun text-night">{t("half", { half: news.half })}</Stamp>;
  if (offer?.status !== "accepted" && offer?.status !== "snatched") return null;
  const offerer = placeAt(news.players, viewerId, offer.offererId);
  const target = placeAt(news.players, viewerId, offer.targetId);
  return (
    <>
      <Flight tokens={offer.delivered} from={offerer} to={target} kind={offer.status} />
      <Flight tokens={offer.returned} from={target} to={offerer} kind="accepted" />
      {offer.status === "snatched" ? (
        <Stamp look="-rotate-6 border-cream bg-tile text-cream">{t("stamps.snatched")}</Stamp>
      ) : (
        [offerer, target].includes("near") && (
          <Stamp look="rotate-2 border-cream bg-grass text-cream">{t("stamps.accepted")}</Stamp>
        )
      )}
    </>
  );
}
