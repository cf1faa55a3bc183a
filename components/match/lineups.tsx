import { useTranslations } from "next-intl";
import { memo, useState, type ReactNode } from "react";
import { Footballer } from "@/components/art/footballer";
import { Meter } from "@/components/ui/meter";
import { Panel } from "@/components/ui/panel";
import type { MatchEvent } from "@/lib/match/rules/events";
import { readFrame } from "@/lib/match/rules/frames";
import type { Side } from "@/lib/match/rules/pitch";
import type { Strips } from "@/lib/match/rules/strips";
import { PlayerMarks } from "./mark";
import type { Passage, Teams } from "./match-state";
import { SideSwitch } from "./side-switch";

const [TIRED, SPENT] = [60, 35];

const Figure = memo(Footballer);

const BOILING = 60;

export function TemperMeter({
  player,
  frustration,
  className,
}: {
  player: string;
  frustration: number;
  className?: string;
}): ReactNode {
  const t = useTranslations("match.lineups");
  return (
    <Meter
      label={t("temper", { player })}
      value={Math.round(frustration)}
      tone={frustration >= BOILING ? "danger" : "clay"}
      className={className}
    />
  );
}

interface LineupsProps {
  teams: Teams;
  strips: Strips;
  ownSide: Side;
  standing: Passage["standing"];
  events: readonly MatchEvent[];
}

export const Lineups = memo(function Lineups({ teams, strips, ownSide, standing, events }: LineupsProps): ReactNode {
  const t = useTranslations("match.lineups");
  const [side, setSide] = useState(ownSide);
  const { players } = teams[side];
  const onPitch = readFrame(standing.frame).players.filter((player) => player.side === side);
  const others = players.filter((_, index) => !onPitch.some((player) => player.index === index));
  const figuresOf = (id: string): { legs: number; frustration: number } =>
    standing.summary.statistics[side].players.find(({ playerId }) => playerId === id) ?? { legs: 100, frustration: 0 };
  return (
    <Panel title={t("title")} icon="shirt">
      <SideSwitch label={t("title")} teams={teams} side={side} onChange={setSide} />
      <ul className="text-sm">
        {onPitch.map(({ index, keeper }) => {
          const { id, name, number } = players[index] ?? { id: "", name: "", number: 0 };
          const { legs, frustration } = figuresOf(id);
          return (
            <li key={id} className="flex items-center gap-1.5">
              <Figure playerId={id} kit={strips[side][keeper ? "keeper" : "outfield"]} isKeeper={keeper} />
              <span className="w-5 text-right text-muted">{number}</span>
              <span className="truncate font-bold">{name}</span>
              <PlayerMarks events={events} playerId={id} />
              <Meter
                label={t("legs", { player: name })}
                value={Math.round(legs)}
                tone={legs < SPENT ? "danger" : legs < TIRED ? "ochre" : "pine"}
                className="ml-auto w-20 shrink-0"
              />
              <TemperMeter player={name} frustration={frustration} className="w-12 shrink-0" />
            </li>
          );
        })}
      </ul>
      <p className="mt-2 flex flex-wrap items-center gap-x-2 text-xs text-muted">
        <strong>{t("bench")}</strong>
        {others.map(({ id, name }) => (
          <span key={id}>
            {name} <PlayerMarks events={events} playerId={id} />
          </span>
        ))}
      </p>
      <p className="mt-1 text-xs text-muted">{t("legend")}</p>
    </Panel>
  );
});
