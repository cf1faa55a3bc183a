import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SupporterSprite, Traffic } from "@/components/art/supporter";
import { useCommand } from "@/components/data/use-command";
import { Amounts } from "@/components/ground/amounts";
import { TroopList } from "@/components/supporters/troop-list";
import { useOwnKit } from "@/components/supporters/views";
import { Badge, ComputerBadge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Countdown, LocalTime } from "@/components/ui/time";
import { toast } from "@/components/ui/toast";
import { useNow } from "@/components/ui/use-now";
import type { Kit } from "@/lib/clubs/rules/kit";
import { isEmpty } from "@/lib/ground/rules/stock";
import { kindsIn, type Troops } from "@/lib/world/rules/supporters/troops";
import { PlaceLink } from "./place";
import { Road } from "./road";
import type { IncomingMarch, OwnMarch } from "./views";

const ROW = "flex flex-col gap-1.5 px-3 py-3 sm:px-4";
const HEADING = "flex flex-wrap items-baseline justify-between gap-x-4";

function Convoy({ troops, kit }: { troops: Troops; kit?: Kit | undefined }): ReactNode {
  if (kindsIn(troops).length === 0) return <Traffic what="lorry" />;
  return kindsIn(troops)
    .slice(0, 3)
    .map((kind) => <SupporterSprite key={kind} kind={kind} kit={kit} scale={2} className="not-first:-ml-4" />);
}

function Arrival({ at }: { at: number }): ReactNode {
  const t = useTranslations("march.list");
  return (
    <p className="text-sm text-muted">
      {t.rich("arrives", {
        wait: () => (
          <strong className="text-lg text-ink">
            <Countdown until={at} />
          </strong>
        ),
        time: () => <LocalTime at={at} />,
      })}
    </p>
  );
}

function Recall({ marchId, until }: { marchId: string; until: number }): ReactNode {
  const [t, now] = [useTranslations("march.list"), useNow()];
  const { mutate, isPending } = useCommand("march.recall", { refreshes: ["march", "supporters"] });
  if (now === null || now >= until) return null;
  const onError = ({ message }: Error): void => toast(message, { error: true });
  return (
    <Button variant="secondary" size="sm" icon="back" busy={isPending} onClick={() => mutate({ marchId }, { onError })}>
      {t("recall")} <Countdown tight until={until} />
    </Button>
  );
}

export function OwnRow({ march }: { march: OwnMarch }): ReactNode {
  const [t, kit] = [useTranslations("march.list"), useOwnKit()];
  const { id, mission, leg, troops, cargo, recallUntil } = march;
  const ends = { place: () => <PlaceLink place={march.place} /> };
  return (
    <li className={ROW}>
      <div className={HEADING}>
        <p className="font-bold">
          {leg === "out" ? t.rich(`out.${mission}`, ends) : t.rich(leg === "there" ? "there" : "back", ends)}{" "}
          {march.isJoint && <Badge tone="sea">{t("joint")}</Badge>}
        </p>
        {leg !== "there" && <Arrival at={march.arrivesAt} />}
      </div>
      <Road departedAt={march.departedAt} arrivesAt={march.arrivesAt} isHomeward={leg === "back"}>
        <Convoy troops={troops} kit={kit} />
      </Road>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <TroopList troops={troops} kit={kit} />
        {!isEmpty(cargo) && (
          <p className="text-sm">
            {t("carrying")} <Amounts amounts={cargo} />
          </p>
        )}
        {recallUntil !== null && <Recall marchId={id} until={recallUntil} />}
      </div>
    </li>
  );
}

export function IncomingRow({ march }: { march: IncomingMarch }): ReactNode {
  const t = useTranslations("march.list");
  const { troops, club } = march;
  const ends = {
    place: () => <PlaceLink place={march.place} />,
    club: () => (
      <>
        <PlaceLink place={{ ...march.home, name: club.name }} /> {club.isComputer && <ComputerBadge />}
      </>
    ),
  };
  return (
    <li className={clsx(ROW, !troops && "bg-danger-soft")}>
      <div className={HEADING}>
        <p className="font-bold">{t.rich(troops ? "helpComing" : "attackComing", ends)}</p>
        <Arrival at={march.arrivesAt} />
      </div>
      <Road departedAt={march.departedAt} arrivesAt={march.arrivesAt} isHomeward>
        {troops ? <Convoy troops={troops} /> : <Traffic what="unseen" />}
      </Road>
      {troops ? <TroopList troops={troops} /> : <p className="text-sm">{t("unseen")}</p>}
    </li>
  );
}
