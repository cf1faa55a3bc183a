import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { TableChanged } from "@/lib/trading";
import type { Happening } from "@/lib/trading/rules/tables/happenings";
import { goodsIn, NO_TOKENS, type Tokens } from "@/lib/trading/rules/tables/tokens";
import { drawGavel, drawSplat, drawTomato } from "./art/justice";
import { drawHand } from "./art/pieces";
import { placeAt, PLACES, px, variables, type Place } from "./places";
import styles from "./scene.module.css";
import { Sprite, Stack } from "./sprite";

const [HAND, TOMATO, SPLAT, GAVEL] = [drawHand(), drawTomato(), drawSplat(), drawGavel()];

/** A trade is a lob, one token after another. A snatch waits for the hand, then goes flat and all at once. */
const THROWS = {
  lob: { wait: 0, gap: 110, duration: 650, arc: 22, easing: "ease-in-out" },
  snatch: { wait: 310, gap: 25, duration: 340, arc: 2, easing: "ease-in" },
  fine: { wait: 400, gap: 90, duration: 550, arc: 14, easing: "ease-in-out" },
  tomato: { wait: 0, gap: 0, duration: 450, arc: 18, easing: "linear" },
} as const;

const [GOOD_NEWS, BAD_NEWS, NOTICE] = [
  "rotate-2 border-cream bg-grass text-cream",
  "-rotate-6 border-cream bg-tile text-cream",
  "-rotate-2 border-night bg-sun text-night",
];
const STAMPS = {
  accepted: GOOD_NEWS,
  forced: NOTICE,
  snatched: BAD_NEWS,
  accused: NOTICE,
  acquitted: GOOD_NEWS,
  convicted: BAD_NEWS,
  suspended: BAD_NEWS,
} as const;

const pileOf = (place: Place): string => `${px(PLACES[place].x)} ${px(PLACES[place].pileY - 6)}`;
const faceOf = (place: Place): string => `${px(PLACES[place].x)} ${px(PLACES[place].faceY)}`;

interface FlightProps {
  from: string;
  to: string;
  kind: keyof typeof THROWS;
  /** What flies, in order. */
  things: readonly ReactNode[];
  children?: ReactNode;
}

function Flight({ things, from, to, kind, children }: FlightProps): ReactNode {
  const { wait, gap, duration, arc, easing } = THROWS[kind];
  return (
    <div
      style={variables({ "--from": from, "--to": to, "--duration": `${duration}ms`, "--arc": arc, "--easing": easing })}
    >
      {things.map((thing, index) => (
        <div key={index} className={styles.token} style={variables({ "--delay": `${wait + index * gap}ms` })}>
          {thing}
        </div>
      ))}
      {children}
    </div>
  );
}

const oneByOne = (tokens: Tokens = NO_TOKENS): ReactNode[] =>
  goodsIn(tokens).flatMap((good) =>
    Array.from({ length: tokens[good] }, () => <Stack key={good} good={good} count={1} />),
  );

function Stamp({ look, children }: { look: string; children: ReactNode }): ReactNode {
  return (
    <p
      style={{ top: px(30) }}
      className={clsx(
        styles.stamp,
        "absolute left-1/2 -translate-x-1/2 rounded-sm border-4 border-double px-3",
        "font-display text-2xl font-semibold whitespace-nowrap shadow-key sm:text-4xl",
        look,
      )}
    >
      {children}
    </p>
  );
}

function Act({ line, from, to }: { line: Happening; from: Place; to: Place }): ReactNode {
  const t = useTranslations("table");
  const { kind, delivered, returned } = line;
  const [there, back] = [
    { from: pileOf(from), to: pileOf(to) },
    { from: pileOf(to), to: pileOf(from) },
  ];
  const stamp = (name: keyof typeof STAMPS): ReactNode => <Stamp look={STAMPS[name]}>{t(`stamps.${name}`)}</Stamp>;
  switch (kind) {
    case "accepted":
    case "forced":
      return (
        <>
          <Flight kind="lob" things={oneByOne(delivered)} {...there} />
          <Flight kind="lob" things={oneByOne(returned)} {...back} />
          {[from, to].includes("near") && stamp(kind)}
        </>
      );
    case "snatched":
      return (
        <>
          {from === "near" && <div className={styles.flash} />}
          <Flight kind="snatch" things={oneByOne(delivered)} {...there}>
            <Sprite pixels={HAND} className={styles.hand} />
          </Flight>
          {stamp(kind)}
        </>
      );
    case "shamed":
      return (
        <Flight kind="tomato" things={[<Sprite key={kind} pixels={TOMATO} />]} from={pileOf(from)} to={faceOf(to)}>
          <Sprite pixels={SPLAT} className={clsx(styles.splat, to === "near" && styles.onTheLens)} />
        </Flight>
      );
    case "accused":
      return stamp(kind);
    case "acquitted":
    case "convicted":
    case "suspended":
      return (
        <>
          <Sprite pixels={GAVEL} className={styles.gavel} />
          <Flight kind="fine" things={oneByOne(delivered)} {...there} />
          {stamp(kind)}
        </>
      );
    case "banked":
      return (
        <p
          className={clsx(styles.banked, "text-2xl font-black text-sun sm:text-4xl")}
          style={variables({ "--from": pileOf(from) })}
        >
          {t("offer.gain", { points: line.points ?? 0 })}
        </p>
      );
    case "dealt":
      return from === "near" && line.half !== 1 && <Stamp look={NOTICE}>{t("half", { half: line.half ?? 0 })}</Stamp>;
    default:
      return null;
  }
}

/** What one move looks like on the table. The log says the same in words. */
export function Drama({ news, viewerId }: { news: TableChanged; viewerId: string }): ReactNode {
  const place = (clubId = viewerId): Place => placeAt(news.players, viewerId, clubId);
  return news.happened.map((line, index) => (
    <Act key={index} line={line} from={place(line.fromId)} to={place(line.toId)} />
  ));
}
