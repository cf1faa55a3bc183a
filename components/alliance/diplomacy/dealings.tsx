import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Loaded } from "@/components/ui/loaded";
import { WAR_BONUS } from "@/lib/alliances/rules/balance";
import { BreakOff } from "./break-off";
import { Proposal } from "./proposal";
import { ProposeForm } from "./propose-form";
import { Clocks, StanceLine } from "./status";

interface DealingsProps {
  allianceId: string;
  canAct: boolean;
  onDone?: () => void;
}

/** How one's own alliance stands with another, and for its diplomats every move that is open. */
export function Dealings({ allianceId, canAct, onDone }: DealingsProps): ReactNode {
  const t = useTranslations("diplomacy");
  return (
    <Loaded query={useGameQuery("alliance.relation", { allianceId })}>
      {(relation) => (
        <div className="flex flex-col gap-4">
          <div>
            <StanceLine relation={relation} />
            <p className="mt-1 text-sm text-muted">{t(`means.${relation.stance}`, { bonus: WAR_BONUS })}</p>
          </div>
          <Clocks relation={relation} />
          {relation.proposal ? (
            <Proposal allianceId={allianceId} proposal={relation.proposal} canAct={canAct} />
          ) : (
            canAct && <ProposeForm relation={relation} onDone={onDone} />
          )}
          {canAct && !relation.war && (
            <div className="flex flex-wrap gap-3 border-t-2 border-dashed pt-4">
              {relation.treaty && !relation.notice && <BreakOff to="neutral" relation={relation} onDone={onDone} />}
              <BreakOff to="enemy" relation={relation} onDone={onDone} />
            </div>
          )}
        </div>
      )}
    </Loaded>
  );
}
