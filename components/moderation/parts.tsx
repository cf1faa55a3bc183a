import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { Icon } from "@/components/ui/icon";
import type { Person } from "@/lib/moderation/rules/evidence";

export const caseAddress = (id: number): string => `/moderation/cases/${id}`;

/** An account's crest, or a blank for one that never founded a club. */
export function Face({ person: { club }, scale = 1 }: { person: Person; scale?: 1 | 2 }): ReactNode {
  return club ? (
    <Crest clubId={club.id} kit={club.kit} scale={scale} />
  ) : (
    <Icon name="person" scale={scale === 1 ? 2 : 4} />
  );
}

/** The first few of a case's people, and how many more there are. */
export function Names({ people, size = people.length }: { people: readonly Person[]; size?: number }): ReactNode {
  const t = useTranslations("moderation.queue");
  const named = people.slice(0, size > 3 ? 2 : 3);
  if (size === 0) return t("nobody");
  return (
    <>
      {named.map(({ accountId, name }, index) => (
        <span key={accountId}>
          {index > 0 && " · "}
          <bdi>{name}</bdi>
        </span>
      ))}
      {size > named.length && ` ${t("more", { count: size - named.length })}`}
    </>
  );
}

/** A flag's score, as on a scoreboard. */
export function Score({ score }: { score: number }): ReactNode {
  const t = useTranslations("moderation.queue");
  return (
    <span className="grid size-14 shrink-0 place-content-center rounded-sm border-2 border-edge bg-night text-center text-cream">
      <span className="font-display text-3xl leading-7 text-sun">{score}</span>
      <span className="text-xs leading-none">{t("outOf")}</span>
    </span>
  );
}
