import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useId, type ReactNode } from "react";
import { RefereeCard } from "@/components/fair-play/referee-card";
import { ALLIANCE_FIELDS, CLUB_FIELDS, OUTCOMES, type Outcome } from "@/lib/moderation/rules/outcomes";
import { Face } from "../parts";
import type { File, FileProps } from "./file";

const OPTION = clsx(
  "relative flex min-h-11 items-center gap-2 rounded-sm border-2 px-2 py-1 text-sm leading-tight font-extrabold",
  "hover:bg-ochre-soft has-checked:border-edge has-checked:bg-ochre-soft",
);

/** Those whom an outcome can be given to. */
export function eligible({ people }: File, outcome: Outcome): File["people"] {
  if (outcome === "dismiss") return [];
  return people.filter(({ isDeleted, pushed }) => !isDeleted && (outcome !== "takeBack" || pushed > 0));
}

/** What was reported, and then its owner's other texts. */
export function renameable({ texts, allianceId }: File): File["texts"] {
  const others = [...(allianceId ? ALLIANCE_FIELDS : CLUB_FIELDS)].filter((field) =>
    texts.every((text) => text.field !== field),
  );
  return [...texts, ...others.map((field) => ({ field, text: "" }))];
}

function applies(file: File, outcome: Outcome): boolean {
  const { length } = eligible(file, outcome);
  if (outcome === "dismiss") return file.closedAt === null;
  if (outcome === "takeDown") return file.isStillUp;
  if (outcome === "rename")
    return file.allianceId !== null || file.people.some(({ club, isDeleted }) => club && !isDeleted);
  return length >= (outcome === "household" ? 2 : 1);
}

export function OutcomeChoice({
  file,
  value,
  onChange,
}: FileProps & { value: Outcome | undefined; onChange: (outcome: Outcome) => void }): ReactNode {
  const [t, name] = [useTranslations(), useId()];
  return (
    <fieldset className="grid min-w-0 grid-cols-2 gap-1.5">
      <legend className="sr-only">{t("moderation.decision.outcome")}</legend>
      {OUTCOMES.filter((outcome) => applies(file, outcome)).map((outcome) => (
        <label key={outcome} className={OPTION}>
          <input
            type="radio"
            name={name}
            checked={outcome === value}
            onChange={() => onChange(outcome)}
            className="absolute inset-0 z-10 size-full cursor-pointer appearance-none"
          />
          <RefereeCard outcome={outcome} scale={1} />
          {t(`moderation.do.${outcome}`)}
        </label>
      ))}
    </fieldset>
  );
}

interface PeopleChoiceProps {
  people: File["people"];
  value: readonly string[];
  isSingle: boolean;
  onChange: (accountIds: string[]) => void;
}

export function PeopleChoice({ people, value, isSingle, onChange }: PeopleChoiceProps): ReactNode {
  const [t, name] = [useTranslations("moderation.decision"), useId()];
  const toggle = (id: string): void =>
    onChange(isSingle ? [id] : value.includes(id) ? value.filter((other) => other !== id) : [...value, id]);
  const everyone = people.map(({ accountId }) => accountId);
  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5">
      <legend className="mb-1 text-sm font-extrabold">{t("whom")}</legend>
      {people.map((person) => (
        <label key={person.accountId} className={clsx(OPTION, "cursor-pointer")}>
          <input
            type={isSingle ? "radio" : "checkbox"}
            name={name}
            checked={value.includes(person.accountId)}
            onChange={() => toggle(person.accountId)}
            className="size-5 shrink-0 accent-tile"
          />
          <Face person={person} />
          <bdi className="min-w-0 wrap-anywhere">{person.name}</bdi>
        </label>
      ))}
      {!isSingle && people.length > 2 && (
        <button type="button" className="link min-h-6 self-start text-sm" onClick={() => onChange(everyone)}>
          {t("everyone")}
        </button>
      )}
    </fieldset>
  );
}
