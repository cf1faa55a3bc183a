import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useMemo, type ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { drawPortrait } from "@/components/art/draw/portrait";
import { Badge, ComputerBadge } from "@/components/ui/badge";
import { Explain } from "@/components/ui/explain";
import { POINTS } from "@/lib/trading/rules/tables/balance";
import type { Sitter } from "@/lib/trading/rules/tables/state";
import { goodsIn } from "@/lib/trading/rules/tables/tokens";
import type { PlayerView } from "@/lib/trading/rules/tables/view";
import { drawGavel, drawRedCard, drawTomato } from "./art/justice";
import { INSIGNIA_AT, PLACES, px, type Place } from "./places";
import { Sprite, Stack } from "./sprite";
import { useTokenWords } from "./token-words";

const [TOMATO, GAVEL, RED_CARD] = [drawTomato(), drawGavel(), drawRedCard()];

export function Coach({ club, place }: { club: Sitter | PlayerView; place: Place }): ReactNode {
  const { id, managerFace, kit } = club;
  const pixels = useMemo(
    () => drawPortrait(`${id}/${managerFace}`, { ...kit, pattern: "plain" }),
    [id, managerFace, kit],
  );
  const isCovered = "isCovered" in club && club.isCovered;
  return (
    <div
      className={clsx("absolute animate-arrive", isCovered && "opacity-50 grayscale")}
      style={{ left: px(PLACES[place].x - 16), top: px(26) }}
    >
      <Sprite pixels={pixels} />
    </div>
  );
}

function Pile({ player, place }: { player: PlayerView; place: Place }): ReactNode {
  const [t, words] = [useTranslations("table.seat"), useTokenWords()];
  const { x, pileY } = PLACES[place];
  return (
    <div
      role="img"
      aria-label={t("holds", { tokens: words(player.tokens) })}
      className="absolute flex -translate-x-1/2 -translate-y-full items-end"
      style={{ left: px(x), top: px(pileY) }}
    >
      {goodsIn(player.tokens).map((good) => (
        <span key={good} className="relative">
          <Stack good={good} count={player.tokens[good]} />
          <span className="absolute right-0 bottom-0 rounded-xs border border-cream bg-night px-1 text-xs leading-tight font-extrabold text-cream sm:text-base">
            {player.tokens[good]}
          </span>
        </span>
      ))}
    </div>
  );
}

function Score({ player: { points, bankedPoints, producerRole } }: { player: PlayerView }): ReactNode {
  const t = useTranslations("table");
  if (!producerRole) return null;
  const text = t("seat.pointsExplained", { ...POINTS, good: t(`goods.${producerRole}`), points, bankedPoints });
  return (
    <Explain text={text} className="shrink-0 text-lg font-extrabold sm:text-xl">
      <span aria-hidden>{points + bankedPoints}</span>
      <span className="sr-only">{t("points", { points: points + bankedPoints })}</span>
    </Explain>
  );
}

function Marks({ player, place }: { player: PlayerView; place: Place }): ReactNode {
  const t = useTranslations("table.seat");
  return (
    <div
      className={clsx("absolute flex -translate-x-1/2 gap-1", place === "near" && "flex-col items-center")}
      style={
        place === "near" ? { left: px(PLACES.near.x + 62), bottom: px(2) } : { left: px(PLACES[place].x), top: px(50) }
      }
    >
      {player.snatches > 0 && <Badge tone="danger">{t("snatches", { count: player.snatches })}</Badge>}
      {player.isDone && (
        <Badge tone="pine" icon="check">
          {t("done")}
        </Badge>
      )}
    </div>
  );
}

/** What the institutions have put by a seat: the judge's gavel, a red card, shame tokens. */
function Insignia({
  player: { role, isSuspended, shameTokens },
  place,
}: {
  player: PlayerView;
  place: Place;
}): ReactNode {
  const t = useTranslations("table.seat");
  const things = [
    { label: t("judge"), pixels: GAVEL, count: Number(role === "judge") },
    { label: t("suspended"), pixels: RED_CARD, count: Number(isSuspended) },
    { label: t("shame", { count: shameTokens }), pixels: TOMATO, count: shameTokens },
  ];
  const [left, top] = INSIGNIA_AT[place];
  return (
    <div className="absolute flex -translate-1/2 flex-col items-center" style={{ left: px(left), top: px(top) }}>
      {things.map(
        ({ label, pixels, count }) =>
          count > 0 && (
            <Explain key={label} text={label} plain>
              {Array.from({ length: count }, (_, index) => (
                <Sprite key={index} pixels={pixels} className="-mx-1.5" />
              ))}
              <span className="sr-only">{label}</span>
            </Explain>
          ),
      )}
    </div>
  );
}

interface SeatProps {
  place: Place;
  player: Sitter | PlayerView | undefined;
  isViewer?: boolean;
}

export function Seat({ place, player, isViewer }: SeatProps): ReactNode {
  const t = useTranslations("table.seat");
  const dealt = player && "tokens" in player ? player : undefined;
  return (
    <li>
      <div
        className={clsx(
          "absolute flex min-h-9 w-39 -translate-x-1/2 items-center gap-1.5 rounded-sm border-2 px-1 text-ink sm:w-52 sm:px-2 sm:py-0.5",
          player ? "border-edge shadow-key" : "justify-center border-dashed border-muted",
          isViewer ? "bg-ochre-soft" : "bg-card",
        )}
        style={{ left: px(PLACES[place].x), ...(place === "near" ? { bottom: px(2) } : { top: px(2) }) }}
      >
        {player ? (
          <>
            <Crest clubId={player.id} kit={player.kit} />
            <div className="min-w-0 grow text-xs leading-none sm:text-sm sm:leading-none">
              <p className="truncate py-0.5 font-extrabold">{player.name}</p>
              {isViewer && !dealt?.isCovered && <p className="pb-0.5 font-bold text-muted">{t("you")}</p>}
              {dealt?.isCovered && (
                <Badge tone="sea" icon="computer">
                  {t("standIn")}
                </Badge>
              )}
              {player.isComputer && <ComputerBadge />}
            </div>
            {dealt && <Score player={dealt} />}
          </>
        ) : (
          <p className="text-sm font-bold text-muted">{t("empty")}</p>
        )}
      </div>
      {dealt?.producerRole && <Pile player={dealt} place={place} />}
      {dealt && <Insignia player={dealt} place={place} />}
      {dealt && <Marks player={dealt} place={place} />}
    </li>
  );
}
