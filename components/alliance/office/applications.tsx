import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Loaded } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { toastError } from "@/components/ui/toast";
import type { View } from "@/lib/game/types";
import { ClubLine } from "../club-line";
import { useMembership } from "../membership";
import { Note } from "../note";
import { ROW } from "../row";
import { RankChoice } from "./rank-choice";
import { usePlaces } from "./use-places";

type Application = View<"alliance.applications">["applications"][number];

function Applicant({ application }: { application: Application }): ReactNode {
  const t = useTranslations();
  const [accept, reject] = [useCommand("alliance.acceptApplication"), useCommand("alliance.rejectApplication")];
  const { club, population, note, lapsesAt } = application;
  const { ranks, noRoom } = usePlaces();
  const [chosen, setChosen] = useState("");
  const role = ranks.find((rank) => rank === chosen) ?? ranks[0];
  return (
    <li className={ROW}>
      <ClubLine {...application}>
        <p className="text-sm text-muted">
          {t("office.population", { population })} ·{" "}
          {t.rich("alliance.applications.lapses", { countdown: () => <Countdown until={lapsesAt} /> })}
        </p>
      </ClubLine>
      <Note text={note} />
      <div className="flex flex-wrap items-start gap-3">
        <RankChoice ranks={ranks} value={role} onChange={setChosen} hideLabel />
        <Button
          icon="check"
          busy={accept.isPending}
          reason={noRoom}
          onClick={() => accept.mutate({ clubId: club.id, role }, { onError: toastError })}
        >
          {t("alliance.applications.accept")}
        </Button>
        <Button
          variant="secondary"
          busy={reject.isPending}
          onClick={() => reject.mutate({ clubId: club.id }, { onError: toastError })}
        >
          {t("alliance.applications.reject")}
        </Button>
      </div>
    </li>
  );
}

export function Applications(): ReactNode {
  const t = useTranslations("alliance.applications");
  const { id, recruiting } = useMembership().alliance;
  const toProfile = (
    <ButtonLink href={`/alliance/${id}`} variant="secondary">
      {t("empty.action")}
    </ButtonLink>
  );
  return (
    <Panel title={t("title")} icon="mail" flush>
      <Loaded query={useGameQuery("alliance.applications")}>
        {({ applications }) =>
          applications.length === 0 ? (
            <EmptyState icon="person" title={t("empty.title")} action={recruiting && toProfile}>
              {t(recruiting ? "empty.text" : "empty.closed")}
            </EmptyState>
          ) : (
            <ul aria-label={t("title")}>
              {applications.map((application) => (
                <Applicant key={application.club.id} application={application} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}
