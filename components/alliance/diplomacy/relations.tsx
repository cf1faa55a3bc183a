import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import { TREATY_CAPS } from "@/lib/alliances/rules/balance";
import { TREATIES } from "@/lib/alliances/rules/diplomacy";
import { AllianceLine } from "../alliance-line";
import { useMembership } from "../membership";
import { ROW } from "../row";
import type { Flag, Relation } from "../views";
import { Diagram } from "./diagram";
import { Proposal } from "./proposal";
import { Clocks, StanceLine } from "./status";

/** Opens talks with an alliance. It is given only to someone who may hold them. */
type OnTalk = (alliance: Flag) => void;

export function TalksButton({ alliance, onTalk }: { alliance: Flag; onTalk: OnTalk }): ReactNode {
  const t = useTranslations("diplomacy.talks");
  return (
    <Button
      variant="secondary"
      size="sm"
      className="shrink-0 whitespace-nowrap"
      aria-label={t("label", { alliance: alliance.name })}
      onClick={() => onTalk(alliance)}
    >
      {t("open")}
    </Button>
  );
}

function Entry({ relation, onTalk }: { relation: Relation; onTalk?: OnTalk }): ReactNode {
  const { alliance, proposal } = relation;
  return (
    <li className={ROW}>
      <AllianceLine alliance={alliance}>
        <div className="flex items-center justify-between gap-2">
          <StanceLine relation={relation} />
          {onTalk && <TalksButton alliance={alliance} onTalk={onTalk} />}
        </div>
      </AllianceLine>
      <Clocks relation={relation} />
      {proposal && <Proposal allianceId={alliance.id} proposal={proposal} canAct={Boolean(onTalk)} />}
    </li>
  );
}

/** What needs an answer comes first, then what has a clock running. */
function urgency({ proposal, notice, war, stance }: Relation): number {
  if (proposal && !proposal.ours) return 2;
  return notice || (war && stance !== "enemy") ? 1 : 0;
}

/** The viewer's alliance among the others: the diagram, and then each relation in words. */
export function Relations({ onTalk }: { onTalk?: OnTalk }): ReactNode {
  const t = useTranslations("diplomacy");
  const { alliance } = useMembership();
  return (
    <Loaded query={useGameQuery("alliance.diplomacy")}>
      {({ relations, links }) => {
        const places = TREATIES.map((kind) => (
          <Badge key={kind}>
            {t(`places.${kind}`, {
              count: relations.filter(({ stance }) => stance === kind).length,
              max: TREATY_CAPS[kind],
            })}
          </Badge>
        ));
        return (
          <div className="flex min-w-0 flex-col gap-6">
            {relations.length > 0 && <Diagram centre={alliance} spokes={relations} links={links} />}
            <Panel title={t("relations")} icon="handshake" action={<span className="flex gap-2">{places}</span>} flush>
              {relations.length === 0 ? (
                <EmptyState icon="handshake" title={t("empty.title")}>
                  {t(onTalk ? "empty.forDiplomats" : "empty.text")}
                </EmptyState>
              ) : (
                <ul aria-label={t("relations")}>
                  {relations
                    .toSorted((one, other) => urgency(other) - urgency(one))
                    .map((relation) => (
                      <Entry key={relation.alliance.id} relation={relation} onTalk={onTalk} />
                    ))}
                </ul>
              )}
            </Panel>
          </div>
        );
      }}
    </Loaded>
  );
}
