import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useMembership } from "@/components/alliance/membership";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { BarReason } from "@/components/truce/bar-reason";
import { Button } from "@/components/ui/button";
import { errorAt } from "@/components/ui/error-at";
import { TextAreaField, TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Countdown } from "@/components/ui/time";
import { toast } from "@/components/ui/toast";
import { useNow } from "@/components/ui/use-now";
import type { Place } from "@/components/world/views";
import { MINUTE } from "@/lib/platform/rules/time";
import { PLAN_NOTE } from "@/lib/world/rules/joint/balance";
import { LineUpPicker, reachOf, type LineUp } from "./line-up";
import { PLAN_VIEWS, type Forces } from "./views";

const TIME_TO_ANSWER = 30 * MINUTE;
const ROUNDED_TO = 5 * MINUTE;

/** As a `datetime-local` field holds it, in the viewer's zone. */
const toField = (at: number): string =>
  new Date(at - new Date(at).getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);

export function PlanForm({ place, forces, onDone }: { place: Place; forces: Forces; onDone: () => void }): ReactNode {
  const [t, now] = [useTranslations("plan"), useNow(MINUTE)];
  const { clubId } = useMembership();
  const { mutate, error, isPending } = useCommand("plan.draw", PLAN_VIEWS);
  const [lineUp, setLineUp] = useState<LineUp>({ participantIds: [clubId], teamClubId: clubId });
  const [typed, setTyped] = useState<string>();
  const [note, setNote] = useState("");
  const question = { clubId: place.club?.id ?? clubId, place: place.kind === "home" ? "home" : "other" } as const;
  const bar = useGameQuery("truce.terms", question, { enabled: place.club !== null }).data?.bar;
  if (now === null) return null;

  const named = forces.members.filter(({ club }) => lineUp.participantIds.includes(club.id));
  const longest = Math.max(0, ...named.map((member) => reachOf(member, place, forces.worldSpeed).slowest));
  const earliest = Math.max(now + TIME_TO_ANSWER, bar?.until ?? 0) + longest;
  const arrival = typed ?? toField(Math.ceil(earliest / ROUNDED_TO) * ROUNDED_TO);
  const arrivesAt = new Date(arrival).getTime();
  const isBarred = bar && !(arrivesAt > (bar.until ?? Infinity));
  const gap = named.length === 0 ? t("lineUp.pickSomeone") : Number.isNaN(arrivesAt) && t("desk.pickArrival");

  function draw(): void {
    const onSuccess = (): void => {
      toast(t("desk.drawn"));
      onDone();
    };
    mutate({ siteId: place.id, arrivesAt, note, ...lineUp }, { onSuccess });
  }

  return (
    <Form onSubmit={draw} failure={error}>
      {bar && !isBarred && (
        <Notice tone="sea" icon="shield">
          <BarReason bar={bar} /> {t("desk.waits")}
        </Notice>
      )}
      <LineUpPicker forces={forces} target={place} timeLeft={arrivesAt - now} value={lineUp} onChange={setLineUp} />
      <TextField
        type="datetime-local"
        label={t("desk.arrival")}
        hint={
          arrivesAt > now &&
          t.rich(typed === undefined ? "desk.suggested" : "desk.chosen", {
            wait: () => <Countdown until={arrivesAt} />,
          })
        }
        error={errorAt(error, "arrivesAt")}
        value={arrival}
        onChange={(event) => setTyped(event.target.value)}
      />
      <TextAreaField
        label={t("desk.note")}
        rows={2}
        limit={PLAN_NOTE.max}
        error={errorAt(error, "note")}
        value={note}
        onChange={(event) => setNote(event.target.value)}
      />
      <ErrorNotice>{error?.field !== "arrivesAt" && error?.field !== "note" && error?.message}</ErrorNotice>
      <Button type="submit" icon="clash" busy={isPending} reason={gap || (isBarred && <BarReason bar={bar} />)}>
        {t("desk.submit")}
      </Button>
    </Form>
  );
}
