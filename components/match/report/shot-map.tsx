import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { hex, PALETTE } from "@/components/art/palette";
import { Panel } from "@/components/ui/panel";
import type { MatchEvent } from "@/lib/match/rules/events";
import { PITCH } from "@/lib/match/rules/pitch";
import { minuteOf, nameOf, type Teams } from "../match-state";
import { ChalkMap } from "./chalk-map";

type Shot = Extract<MatchEvent, { type: "shot" }>;

const LOOKS = {
  goal: { fill: hex(PALETTE.gold), stroke: hex(PALETTE.ink) },
  onTarget: { fill: hex(PALETTE.sky), stroke: hex(PALETTE.ink) },
  offTarget: { fill: "transparent", stroke: hex(PALETTE.cream) },
};

const kindOf = ({ outcome }: Shot): keyof typeof LOOKS =>
  outcome === "goal" ? "goal" : outcome === "saved" ? "onTarget" : "offTarget";

/** Each side's shots are at its own end of the scoreboard: the hosts' on the left. */
function placeOf({ side, place: { x, y } }: Shot): { cx: number; cy: number } {
  return side === "home" ? { cx: PITCH.length - x, cy: PITCH.width - y } : { cx: x, cy: y };
}

export function ShotMap({ teams, events }: { teams: Teams; events: readonly MatchEvent[] }): ReactNode {
  const t = useTranslations("match.shotMap");
  const format = useFormatter();
  const shots = events.filter((event) => event.type === "shot");
  const describe = (shot: Shot): string =>
    t("shot", {
      minute: minuteOf(shot),
      player: nameOf(teams, shot.playerId),
      outcome: t(`outcomes.${shot.outcome}`),
      metres: Math.round(Math.hypot(PITCH.length - shot.place.x, PITCH.width / 2 - shot.place.y)),
      chance: format.number(shot.chance, { style: "percent" }),
    });
  const goalsOnTop = shots.toSorted((one, other) => Number(one.outcome === "goal") - Number(other.outcome === "goal"));
  return (
    <Panel title={t("title")} icon="ball">
      <p className="mb-1 flex justify-between gap-4 text-sm font-extrabold">
        <span>{teams.home.name}</span>
        <span className="text-right">{teams.away.name}</span>
      </p>
      <ChalkMap label={t("picture")}>
        {goalsOnTop.map((shot, at) => (
          <circle
            key={at}
            {...placeOf(shot)}
            {...LOOKS[kindOf(shot)]}
            r={0.7 + Math.sqrt(shot.chance) * 2.6}
            strokeWidth={0.35}
          >
            <title>{describe(shot)}</title>
          </circle>
        ))}
      </ChalkMap>
      <p className="mt-2 flex flex-wrap items-center gap-x-3 text-xs text-muted">
        {(["goal", "onTarget", "offTarget"] as const).map((kind) => (
          <span key={kind} className="inline-flex items-center gap-1">
            <span className="size-3 rounded-full border-2 border-edge" style={{ background: LOOKS[kind].fill }} />
            {t(kind)}
          </span>
        ))}
        {t("size")}
      </p>
      <details className="mt-1 text-sm">
        <summary className="link py-1">{t("list")}</summary>
        <ol>
          {shots.map((shot, at) => (
            <li key={at}>
              {describe(shot)} <span className="text-muted">({teams[shot.side].name})</span>
            </li>
          ))}
        </ol>
      </details>
    </Panel>
  );
}
