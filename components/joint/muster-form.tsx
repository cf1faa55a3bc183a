import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { draftOf, isLegible, troopsIn } from "@/components/supporters/draft";
import { TroopPicker } from "@/components/supporters/troop-picker";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { SelectField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { formatDuration } from "@/components/ui/format-duration";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { useNow } from "@/components/ui/use-now";
import { inTime, slowestOf } from "@/lib/world/rules/joint/muster";
import { headcount, kindsIn, shortfall, without, type Troops } from "@/lib/world/rules/supporters/troops";
import type { Muster } from "./views";

interface Choice {
  readonly fromSiteId: string;
  readonly troops: Troops;
}

interface MusterFormProps {
  grounds: Muster;
  deadline: number;
  least: number;
  /** What was chosen before. */
  before?: Choice | undefined;
  /** Whom to fill in otherwise, of those who can be there in time. Everyone, if not given. */
  suggest?: (able: Troops) => Troops;
  /** Says what follows from a journey of this many real milliseconds. */
  summary: (journey: number, now: number) => ReactNode;
  submitLabel: string;
  busy: boolean;
  error: string | undefined;
  onSubmit: (choice: Choice) => void;
}

/** Picks a ground and supporters, from those who can still reach a place by a deadline. */
export function MusterForm(props: MusterFormProps): ReactNode {
  const { grounds, deadline, least, before, suggest, summary, submitLabel, busy, error, onSubmit } = props;
  const [t, kinds, now] = [useTranslations("plan.muster"), useTranslations("supporters.kinds"), useNow()];
  const [groundId, setGroundId] = useState(before?.fromSiteId);
  const [picked, setPicked] = useState(before && draftOf(before.troops));
  const kit = useGameQuery("club.mine").data?.kit;
  if (now === null) return null;
  const able = ({ troops, journeys }: Muster[number]): Troops => inTime(troops, journeys, deadline - now);
  const [best] = grounds.toSorted((one, other) => headcount(able(other)) - headcount(able(one)));
  const ground = grounds.find(({ id }) => id === groundId) ?? best;
  if (!ground || grounds.every(({ troops }) => headcount(troops) === 0)) {
    return (
      <EmptyState
        icon="megaphone"
        title={t("nobody")}
        action={<ButtonLink href="/world/supporters">{t("recruit")}</ButtonLink>}
      >
        {t("nobodyText")}
      </EmptyState>
    );
  }
  const available = able(ground);
  // A Dealmaker costs as much as a whole crowd, so he goes only when asked for.
  const draft = picked ?? draftOf({ ...(suggest?.(available) ?? available), dealmaker: 0 });
  const troops = troopsIn(draft);
  const isSound = isLegible(draft) && !shortfall(troops, available);
  const count = headcount(troops);
  const late = kindsIn(without(ground.troops, available));
  const gap = headcount(available) < least ? "tooFewInTime" : isSound ? count < least && "pickMore" : "mend";

  function choose(id: string): void {
    setGroundId(id);
    setPicked(undefined);
  }

  return (
    <Form onSubmit={() => onSubmit({ fromSiteId: ground.id, troops })}>
      {grounds.length > 1 && (
        <SelectField label={t("from")} value={ground.id} onChange={(event) => choose(event.target.value)}>
          {grounds.map((one) => (
            <option key={one.id} value={one.id}>
              {t("ground", { name: one.name ?? "", count: headcount(able(one)) })}
            </option>
          ))}
        </SelectField>
      )}
      {(picked || headcount(available) > 0) && (
        <TroopPicker available={available} draft={draft} kit={kit} onChange={setPicked} />
      )}
      {late.length > 0 && (
        <Notice icon="clock">
          {t("late", {
            kinds: late.map((kind) => `${kinds(kind)} (${formatDuration(ground.journeys[kind])})`).join(", "),
          })}
        </Notice>
      )}
      {isSound && count >= least && (
        <Notice tone="pine" icon="check">
          {summary(slowestOf(troops, ground.journeys), now)}
        </Notice>
      )}
      <ErrorNotice>{error}</ErrorNotice>
      <Button type="submit" busy={busy} reason={gap && t(gap, { least })}>
        {submitLabel}
      </Button>
    </Form>
  );
}
