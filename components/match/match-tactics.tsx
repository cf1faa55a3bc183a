import { useTranslations } from "next-intl";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { TacticsWorkspace } from "@/components/squad/tactics-workspace";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import type { Kit } from "@/lib/clubs/rules/kit";
import { readFrame } from "@/lib/match/rules/frames";
import { orderProblem, type Order } from "@/lib/match/rules/orders";
import { nameOf, type MatchState } from "./match-state";
import type { Bench } from "./playback/director";
import type { Screen } from "./playback/projector";

interface MatchTacticsProps {
  match: Pick<MatchState, "teams" | "side" | "squad" | "familiarity">;
  kit: Kit;
  director: Bench;
  screen: Screen;
}

/** The tactics workspace at a stop. Nothing counts until the order is given. */
export function MatchTactics({ match, kit, director, screen }: MatchTacticsProps): ReactNode {
  const t = useTranslations("match");
  const { situation, summary, frame, waitingOrder } = screen.standing;
  const ordered = screen.latestOrder ?? waitingOrder ?? situation.lineup;
  const [draft, setDraft] = useState(ordered);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  function objection(order: Order): string | undefined {
    const problem = orderProblem(situation, order);
    if (!problem) return undefined;
    return t(`errors.${problem.code}`, {
      player: nameOf(match.teams, "playerId" in problem ? problem.playerId : null),
    });
  }

  async function giveOrder(): Promise<void> {
    if (await director.order(draft)) toast(t("tactics.given"));
  }

  const isUnchanged = JSON.stringify(draft) === JSON.stringify(ordered);
  const legs = Object.fromEntries(
    summary.statistics[match.side].players.map((player) => [player.playerId, player.legs]),
  );
  return (
    <div className="flex flex-col gap-3 p-3 sm:p-4">
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div className="min-w-0 grow basis-72">
          <h2 ref={heading} tabIndex={-1} className="text-2xl outline-none">
            {t("tactics.title")}
          </h2>
          <p className="text-sm text-muted">
            {situation.changesAreFree ? t("tactics.free") : t("tactics.stoppages", { count: situation.stoppagesLeft })}{" "}
            {readFrame(frame).phase === "live" && t("tactics.whenDead")}
          </p>
        </div>
        <div className="flex flex-wrap items-start gap-3">
          <Button variant="secondary" icon="back" onClick={() => director.set({ mode: "waiting" })}>
            {t(isUnchanged ? "tactics.back" : "tactics.discard")}
          </Button>
          <Button
            icon="whistle"
            busy={screen.isAsking}
            reason={isUnchanged && t("tactics.unchanged")}
            onClick={() => void giveOrder()}
          >
            {t("tactics.apply")}
          </Button>
        </div>
      </div>
      <ErrorNotice>{screen.error}</ErrorNotice>
      <TacticsWorkspace
        players={match.squad}
        familiarity={match.familiarity}
        kit={kit}
        lineup={draft}
        onChange={setDraft}
        out={situation}
        legs={legs}
        objection={objection}
      />
    </div>
  );
}
