import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";

const TAGS_SHOWN = 2;

/** For the alliance's banner, so that a war is seen from every room. */
export function AtWar(): ReactNode {
  const [t, format] = [useTranslations("diplomacy.status"), useFormatter()];
  const relations = useGameQuery("alliance.diplomacy").data?.relations ?? [];
  const tags = relations.filter(({ stance }) => stance === "enemy").map(({ alliance }) => alliance.tag);
  if (tags.length === 0) return null;
  return (
    <Link href="/alliance/diplomacy" className="flex min-h-6 items-center">
      <Badge tone="danger" icon="clash">
        {tags.length > TAGS_SHOWN ? t("wars", { count: tags.length }) : t("atWar", { tags: format.list(tags) })}
      </Badge>
    </Link>
  );
}
