import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { ComputerBadge } from "@/components/ui/badge";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { mapAddress } from "@/lib/world/rules/map/cells";
import type { Plan } from "./views";

type Located = Pick<Plan, "site" | "club">;

export function useSiteName(): (site: Plan["site"]) => string {
  const t = useTranslations("plan.site");
  return ({ kind, name }) => name ?? t(kind === "arena" ? "arena" : "landmark");
}

export function CellLink({ x, y }: { x: number; y: number }): ReactNode {
  const t = useTranslations("plan.site");
  return (
    <Link
      href={mapAddress({ x, y })}
      title={t("onMap")}
      className="inline-block min-h-6 font-bold whitespace-nowrap underline underline-offset-2"
    >
      ({x}, {y})
    </Link>
  );
}

/** A place with its club's crest, and the way to it on the map. */
export function SiteLine({ site, club }: Located): ReactNode {
  const [t, nameOf] = [useTranslations("plan.site"), useSiteName()];
  return (
    <div className="flex min-w-0 grow basis-52 items-center gap-3">
      {club ? <Crest clubId={club.id} kit={club.kit} scale={2} /> : <Icon name="flag" scale={3} />}
      <div className="min-w-0 wrap-anywhere">
        <h3 className="font-display text-2xl leading-none">
          <bdi>{nameOf(site)}</bdi>
        </h3>
        <p className="text-sm">
          {club && t("of", { kind: site.kind, club: club.name })} <CellLink {...site} />{" "}
          {club?.isComputer && <ComputerBadge />}
        </p>
      </div>
    </div>
  );
}
