import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLateQuery } from "@/components/data/use-late-query";
import { Link } from "@/components/ui/link";
import { Countdown } from "@/components/ui/time";

/** For the top bar: an away day on its way comes before `children`, the next thing that would be shown otherwise. */
export function ThreatOr({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations("march");
  const data = useLateQuery("march.threat");
  if (!data?.arrivesAt) return children;
  return (
    <Link
      href="/world/movements"
      className={clsx(
        "min-w-0 rounded-sm border-2 border-danger bg-danger-soft px-1",
        "text-center text-xs leading-tight text-danger hover:underline sm:px-2 sm:text-right sm:text-sm",
      )}
    >
      <span aria-hidden className="block truncate sm:hidden">
        {t("threatInBrief")}
      </span>
      <span className="block truncate max-sm:sr-only">{t("threat", { count: data.count })}</span>{" "}
      <span className="block truncate font-extrabold">
        <Countdown tight until={data.arrivesAt} />
      </span>
    </Link>
  );
}
