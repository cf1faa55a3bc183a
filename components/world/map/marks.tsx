import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Icon } from "@/components/ui/icon";
import type { IconName } from "@/components/ui/icon-maps";
import { Countdown } from "@/components/ui/time";
import type { Relation } from "@/lib/world/rules/map/places";
import { COVER_ICONS, RELATION_LOOKS } from "../looks";
import type { Place } from "../views";

export function Seal({ colour, icon }: { colour: string; icon: IconName }): ReactNode {
  return (
    <span
      className="grid size-5 shrink-0 place-items-center rounded-xs border-2 border-night text-night"
      style={{ backgroundColor: colour }}
    >
      <Icon name={icon} />
    </span>
  );
}

export function RelationMark({ relation }: { relation: Relation }): ReactNode {
  const t = useTranslations("world.relations");
  return (
    <span className="inline-flex items-center gap-1.5 text-sm font-extrabold">
      <Seal {...RELATION_LOOKS[relation]} />
      {t(relation)}
    </span>
  );
}

export function CoverMark({ cover: { kind, until } }: { cover: NonNullable<Place["cover"]> }): ReactNode {
  const t = useTranslations("world.covers");
  return (
    <Badge tone="pine" icon={COVER_ICONS[kind]}>
      {t(kind)} {until !== null && <Countdown until={until} />}
    </Badge>
  );
}
