import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";

/** A club's name, leading to its ground. */
export function GroundLink({ club }: { club: { id: string; name: string } }): ReactNode {
  const t = useTranslations("ground.visit");
  return (
    <Link href={`/ground/${club.id}`} title={t("link")} className="link">
      <bdi>{club.name}</bdi>
    </Link>
  );
}
