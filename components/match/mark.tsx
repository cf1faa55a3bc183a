import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { drawProp } from "@/components/art/draw/props";
import { BALLS } from "@/components/art/maps/props";
import { PixelImage } from "@/components/art/pixel-image";
import { pixelMaps } from "@/components/art/pixels";
import type { MatchEvent } from "@/lib/match/rules/events";

const [YELLOW = [], RED = [], CROSS = [], ARROWS = []] = pixelMaps(`
  .oyyyw. .Rrrrc. wwwwwww .g...r.
  .oyyyy. .Rrrrr. wwwgwww ggg..r.
  .oyyyy. .Rrrrr. wwwgwww .g...r.
  .oyyyy. .Rrrrr. wgggggw .g...r.
  .oyyyy. .Rrrrr. wwwgwww .g...r.
  .oyyyy. .Rrrrr. wwwgwww .g..rrr
  .ooooo. .RRRRR. lllllll .g...r.
`);

const PICTURES = {
  goal: drawProp(BALLS[2][0] ?? []),
  yellow: drawProp(YELLOW),
  red: drawProp(RED),
  injury: drawProp(CROSS),
  substitution: drawProp(ARROWS),
};

/** The sign that the match sheet puts beside an event, if it records it at all. */
export function markOf(event: MatchEvent): keyof typeof PICTURES | undefined {
  if (event.type === "card") return event.card === "yellow" ? "yellow" : "red";
  return event.type === "goal" || event.type === "injury" || event.type === "substitution" ? event.type : undefined;
}

export function Mark({ event }: { event: MatchEvent }): ReactNode {
  const t = useTranslations("match");
  const mark = markOf(event);
  if (!mark) return null;
  const label = event.type === "goal" && event.ownGoal ? t("marks.ownGoal") : t(`marks.${mark}`);
  return (
    <span role="img" aria-label={label} title={label} className="inline-flex shrink-0 align-middle">
      <PixelImage pixels={PICTURES[mark]} scale={2} />
    </span>
  );
}

/** A player's goals, cards and knocks. */
export function PlayerMarks({ events, playerId }: { events: readonly MatchEvent[]; playerId: string }): ReactNode {
  return events.map(
    (event, at) => "playerId" in event && event.playerId === playerId && <Mark key={at} event={event} />,
  );
}
