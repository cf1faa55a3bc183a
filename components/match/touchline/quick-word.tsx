import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Portrait } from "@/components/art/portrait";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import type { Kit } from "@/lib/clubs/rules/kit";
import { TONES } from "@/lib/match/rules/touchline";
import { TemperMeter } from "../lineups";
import { nameOf, type MatchState } from "../match-state";
import type { TouchlineProps } from "./call-button";

interface QuickWordProps extends TouchlineProps {
  match: MatchState;
  kit: Kit;
}

function Candidates({ match, kit, director, screen, onDone }: QuickWordProps & { onDone: () => void }): ReactNode {
  const t = useTranslations("match");
  const { summary, situation } = screen.standing;
  const { canTalk } = screen.touchline;
  const out = [...situation.sentOff, ...situation.injured];
  const players = summary.statistics[match.side].players
    .filter(({ playerId }) => situation.lineup.eleven.includes(playerId) && !out.includes(playerId))
    .toSorted((one, other) => other.frustration - one.frustration);
  return (
    <>
      {!canTalk && <Notice className="mb-2">{t("errors.noTimeToTalk")}</Notice>}
      <ul>
        {players.map(({ playerId, frustration }) => {
          const player = nameOf(match.teams, playerId);
          return (
            <li key={playerId} className="flex items-center gap-2 border-b py-1 last:border-b-0">
              <Portrait playerId={playerId} kit={kit} />
              <span className="min-w-0 grow text-sm font-bold">
                {player}
                <TemperMeter player={player} frustration={frustration} />
              </span>
              {canTalk &&
                TONES.map((tone) => (
                  <Button
                    key={tone}
                    variant="secondary"
                    size="sm"
                    onClick={() => {
                      director.call({ type: "talk", playerId, tone });
                      onDone();
                    }}
                  >
                    {t(`touchline.tones.${tone}`)}
                    <span className="sr-only">{player}</span>
                  </Button>
                ))}
            </li>
          );
        })}
      </ul>
    </>
  );
}

/** An express talk: one word with one player while the ball is dead. Opening it pauses the picture. */
export function QuickWord(props: QuickWordProps): ReactNode {
  const t = useTranslations("match.touchline");
  const [isOpen, setOpen] = useState(false);
  function onOpenChange(open: boolean): void {
    if (open) props.director.set({ mode: "waiting" });
    setOpen(open);
  }
  const trigger = (
    <Button variant="secondary" size="sm" icon="chat" className="max-sm:grow">
      {t("word")}
    </Button>
  );
  return (
    <Dialog title={t("word")} description={t("wordText")} trigger={trigger} open={isOpen} onOpenChange={onOpenChange}>
      <Candidates {...props} onDone={() => setOpen(false)} />
    </Dialog>
  );
}
