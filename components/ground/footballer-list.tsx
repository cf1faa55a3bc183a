import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Portrait } from "@/components/art/portrait";
import { useCommand } from "@/components/data/use-command";
import { PlayerSheet } from "@/components/squad/player-sheet";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Explain } from "@/components/ui/explain";
import { Meter } from "@/components/ui/meter";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { toast, toastError } from "@/components/ui/toast";
import { useNow } from "@/components/ui/use-now";
import { ACTIVITIES, activityProblem, type Activity } from "@/lib/ground/rules/drills";
import { fullName } from "@/lib/squad/rules/names";
import { ActivityGuide } from "./activity-guide";
import { ChanceDialog } from "./chance-dialog";
import { hasGlint } from "./glint";
import { useProblem } from "./use-problem";
import type { GroundFootballer, OwnGroundView } from "./views";

interface ListProps {
  ground: OwnGroundView;
  squad: readonly GroundFootballer[];
}

type RowProps = ListProps & { footballer: GroundFootballer; onChance: () => void };

function Orders({ ground, squad, footballer }: RowProps): ReactNode {
  const [t, explain] = [useTranslations("ground.squad"), useProblem()];
  const start = useCommand("ground.startActivity");
  const send = (activity: Activity): void =>
    start.mutate({ playerId: footballer.id, activity }, { onError: toastError });
  return ACTIVITIES.map((activity) => {
    const problem = explain(activityProblem(ground, squad, footballer, activity));
    return (
      <Button
        key={activity}
        variant="secondary"
        size="sm"
        title={problem}
        busy={start.isPending && start.variables.activity === activity}
        className={problem && "border-dashed bg-sunken text-muted shadow-none"}
        onClick={() => (problem ? toast(problem, { error: true }) : send(activity))}
      >
        {t(`order.${activity}`)}
      </Button>
    );
  });
}

function Busy({ footballer, onChance }: RowProps): ReactNode {
  const [t, now] = [useTranslations("ground.squad"), useNow()];
  const { activity } = footballer;
  if (!activity) return null;
  return (
    <>
      <span className="text-sm font-extrabold">
        {t(`doing.${activity.kind}`)} <Countdown until={activity.endsAt} />
      </span>
      {activity.chance === "won" && <Badge tone="pine">{t("bonus")}</Badge>}
      {now !== null && hasGlint(footballer, now) && (
        <Button variant="sun" size="sm" icon="star" onClick={onChance}>
          {t("chance")}
        </Button>
      )}
    </>
  );
}

function Row(props: RowProps): ReactNode {
  const t = useTranslations("ground.squad");
  const { id, number, energy, strain, fatigue, experience, injury, activity } = props.footballer;
  const name = fullName(props.footballer);
  return (
    <li
      aria-label={name}
      className="flex flex-wrap items-center gap-x-4 gap-y-2 border-t-2 border-dotted px-3 py-2 sm:px-4"
    >
      <Portrait
        playerId={id}
        kit={props.ground.club.kit}
        tier={props.footballer.tier}
        scale={2}
        className="rounded-sm bg-sea-soft"
      />
      <div className="min-w-40 flex-1">
        <PlayerSheet
          playerId={id}
          trigger={
            <button type="button" className="link min-h-6 text-left font-extrabold wrap-anywhere">
              {number} · {name}
            </button>
          }
        />
        <div className="flex flex-wrap items-center gap-x-3 text-sm">
          <Meter
            label={t("energy", { energy })}
            value={energy}
            tone={energy < 45 ? "danger" : "pine"}
            className="w-20"
          />
          <Explain text={t("energyText", { fatigue, strain })}>{t("energy", { energy })}</Explain>
          <Explain text={t("experienceText")}>{t("experience", { experience })}</Explain>
          {injury && <Badge tone="danger">{t("injured", { weeks: injury.weeks })}</Badge>}
        </div>
      </div>
      <div className="flex min-h-9 flex-wrap items-center gap-2">
        {activity ? <Busy {...props} /> : <Orders {...props} />}
      </div>
    </li>
  );
}

export function FootballerList({ ground, squad }: ListProps): ReactNode {
  const t = useTranslations("ground.squad");
  const [shooterId, setShooterId] = useState<string | null>(null);
  return (
    <Panel title={t("title")} icon="whistle" flush>
      <ActivityGuide ground={ground} squad={squad} />
      <ul>
        {squad.map((footballer) => (
          <Row key={footballer.id} {...{ ground, squad, footballer }} onChance={() => setShooterId(footballer.id)} />
        ))}
      </ul>
      <ChanceDialog
        footballer={squad.find(({ id }) => id === shooterId) ?? null}
        kit={ground.club.kit}
        onClose={() => setShooterId(null)}
      />
    </Panel>
  );
}
