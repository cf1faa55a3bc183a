import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Panel } from "@/components/ui/panel";
import { LocalTime, RelativeTime } from "@/components/ui/time";
import { Face } from "../parts";
import type { File, FileProps } from "./file";

function Card({ person }: { person: File["people"][number] }): ReactNode {
  const [t, outcomes] = [useTranslations("moderation.people"), useTranslations("fairPlay.outcomes")];
  const { name, club, alliance, createdAt, seenAt } = person;
  return (
    <li className="flex min-w-0 items-start gap-3">
      <Face person={person} scale={2} />
      <div className="min-w-0 text-sm wrap-anywhere">
        <p className="text-base font-extrabold">
          <bdi>{name}</bdi>
        </p>
        <p>{club ? <bdi>{club.managerName}</bdi> : t("noClub")}</p>
        <p>{alliance ? t("member", { alliance: alliance.name, role: alliance.role }) : t("noAlliance")}</p>
        <p className="text-muted">{t.rich("joined", { time: () => <LocalTime at={createdAt} /> })}</p>
        {seenAt !== null && (
          <p className="text-muted">{t.rich("seen", { time: () => <RelativeTime at={seenAt} /> })}</p>
        )}
        <p className="mt-1 flex flex-wrap gap-1.5 empty:hidden">
          {person.isDeleted && <Badge icon="close">{t("deleted")}</Badge>}
          {person.hasHousehold && (
            <Badge tone="pine" icon="handshake">
              {t("household")}
            </Badge>
          )}
          {person.inForce.map((outcome) => (
            <Badge key={outcome} tone="danger">
              {outcomes(`${outcome}.done`)}
            </Badge>
          ))}
        </p>
      </div>
    </li>
  );
}

/** Who they are, and how their alliances tie them. */
export function People({ file: { people, allies } }: FileProps): ReactNode {
  const t = useTranslations("moderation.people");
  const alliances = people.flatMap(({ alliance }) => alliance ?? []);
  const nameOf = (wanted: string): string => alliances.find(({ id }) => id === wanted)?.name ?? "";
  const ties = [
    ...[...new Set(alliances.map(({ id }) => id))].flatMap((wanted) => {
      const count = alliances.filter(({ id }) => id === wanted).length;
      return count > 1 ? t("together", { count, alliance: nameOf(wanted) }) : [];
    }),
    ...allies.map(([one, other]) => t("allied", { one: nameOf(one), other: nameOf(other) })),
  ];
  return (
    <Panel title={t("title")} icon="person">
      {people.length > 1 && <p className="mb-3 font-bold wrap-anywhere">{ties.join(" ") || t("noTies")}</p>}
      <ul className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        {people.map((person) => (
          <Card key={person.accountId} person={person} />
        ))}
      </ul>
    </Panel>
  );
}
