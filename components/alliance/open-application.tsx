import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Countdown } from "@/components/ui/time";
import { toastError } from "@/components/ui/toast";
import type { Standing } from "./views";

/** One's own application, waiting for an officer. */
export function OpenApplication({ alliance, lapsesAt }: Standing["applications"][number]): ReactNode {
  const t = useTranslations("alliance.apply");
  const withdraw = useCommand("alliance.withdrawApplication");
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
      <p className="min-w-0">
        <Link href={`/alliance/${alliance.id}`} className="link">
          {alliance.name}
        </Link>
        <span className="block text-sm text-muted">
          {t.rich("waiting", { countdown: () => <Countdown until={lapsesAt} /> })}
        </span>
      </p>
      <Button
        variant="secondary"
        size="sm"
        busy={withdraw.isPending}
        onClick={() => withdraw.mutate({ allianceId: alliance.id }, { onError: toastError })}
      >
        {t("withdraw")}
      </Button>
    </div>
  );
}
