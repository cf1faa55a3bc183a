import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ManagerPortrait } from "@/components/account/manager-portrait";
import { Crest } from "@/components/art/crest";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { errorAt } from "@/components/ui/error-at";
import { TextField } from "@/components/ui/field";
import { useSettled } from "@/components/ui/use-settled";
import { CLUB_NAME, MANAGER_FACE, MANAGER_NAME, TOWN_NAME } from "@/lib/clubs/rules/limits";
import type { View } from "@/lib/game/types";

export type Draft = View<"club.defaults">;

interface StepProps {
  draft: Draft;
  edit: (change: Partial<Draft>) => void;
  error: Parameters<typeof errorAt>[0];
}

const FACES = MANAGER_FACE.max + 1;

export function ManagerStep({ draft, edit, error }: StepProps): ReactNode {
  const t = useTranslations("club.found");
  const turnFace = (by: number): void => edit({ managerFace: (draft.managerFace + by + FACES) % FACES });
  return (
    <>
      <div className="flex items-center gap-4">
        <Button variant="secondary" icon="back" aria-label={t("previousFace")} onClick={() => turnFace(-1)} />
        <ManagerPortrait clubId={draft.clubId} face={draft.managerFace} kit={draft.kit} scale={4} />
        <Button variant="secondary" icon="next" aria-label={t("nextFace")} onClick={() => turnFace(1)} />
      </div>
      <TextField
        label={t("managerName")}
        hint={t("managerHint")}
        limit={MANAGER_NAME.max}
        value={draft.managerName}
        onChange={(event) => edit({ managerName: event.target.value })}
        error={errorAt(error, "managerName")}
      />
    </>
  );
}

export function ClubStep({ draft, edit, error }: StepProps): ReactNode {
  const t = useTranslations("club.found");
  const clubName = useSettled(draft.clubName);
  const { data: check } = useGameQuery(
    "club.nameFree",
    { clubName },
    { enabled: clubName.trim().length >= CLUB_NAME.min },
  );
  const taken = clubName === draft.clubName && check?.free === false;
  return (
    <>
      <TextField
        label={t("clubName")}
        hint={t("clubHint")}
        limit={CLUB_NAME.max}
        value={draft.clubName}
        onChange={(event) => edit({ clubName: event.target.value })}
        error={errorAt(error, "clubName") ?? (taken && t("nameTaken"))}
      />
      <TextField
        label={t("town")}
        hint={t("townHint")}
        limit={TOWN_NAME.max}
        value={draft.town}
        onChange={(event) => edit({ town: event.target.value })}
        error={errorAt(error, "town")}
      />
    </>
  );
}

export function SummaryStep({ draft }: { draft: Draft }): ReactNode {
  const t = useTranslations("club.found");
  const lines = [
    [t("clubName"), draft.clubName],
    [t("town"), draft.town],
    [t("managerName"), draft.managerName],
    [t("division"), "Quarta Catalana"],
    [t("honours"), t("noHonours")],
  ];
  return (
    <div className="flex flex-col items-center gap-x-6 gap-y-3 rounded-sm border-4 border-double border-edge/60 p-4 sm:flex-row">
      <Crest clubId={draft.clubId} kit={draft.kit} scale={4} />
      <dl className="w-full min-w-0">
        {lines.map(([term, value]) => (
          <div key={term} className="flex items-baseline justify-between gap-4 border-b-2 border-dotted py-1.5">
            <dt className="eyebrow shrink-0 text-muted">{term}</dt>
            <dd className="text-right font-bold wrap-anywhere">{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
