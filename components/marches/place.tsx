import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { mapAddress } from "@/lib/world/rules/map/cells";
import type { Place } from "./views";

/** A ground by its name, and anything else by what and where it is. */
export function usePlaceName(): (place: Place) => string {
  const t = useTranslations("march");
  return ({ name, kind, x, y }) => name ?? t("place", { kind: kind ?? "cell", x, y });
}

export function PlaceLink({ place }: { place: Place }): ReactNode {
  const nameOf = usePlaceName();
  return (
    <Link href={mapAddress(place)} className="link wrap-anywhere">
      <bdi>{nameOf(place)}</bdi>
    </Link>
  );
}
