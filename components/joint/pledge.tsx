import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { ArenaNotice } from "@/components/truce/arena-notice";
import { AttackNotice } from "@/components/truce/attack-notice";
import { Loaded } from "@/components/ui/loaded";
import { Countdown, LocalTime } from "@/components/ui/time";
import { SMALLEST_AWAY_DAY } from "@/lib/world/rules/marches/balance";
import { MusterForm } from "./muster-form";
import { PLAN_VIEWS, type Part, type Plan } from "./views";

export function Pledge({ plan, part, onDone }: { plan: Plan; part: Part; onDone: () => void }): ReactNode {
  const t = useTranslations("plan.confirm");
  const { id: planId, site, club, arrivesAt } = plan;
  const { fromSiteId, troops } = part;
  const query = useGameQuery("supporters.muster", { siteId: site.id });
  const { mutate, error, isPending } = useCommand("plan.confirm", PLAN_VIEWS);
  return (
    <div className="flex flex-col gap-4">
      {club && <AttackNotice clubId={club.id} place={site.kind === "home" ? "home" : "other"} />}
      {site.kind === "arena" && <ArenaNotice />}
      <Loaded query={query}>
        {({ grounds }) => (
          <MusterForm
            grounds={grounds}
            deadline={arrivesAt}
            least={SMALLEST_AWAY_DAY}
            before={fromSiteId !== null && part.state === "confirmed" ? { fromSiteId, troops } : undefined}
            summary={(journey) =>
              t.rich("summary", {
                time: () => <LocalTime at={arrivesAt - journey} />,
                wait: () => <Countdown until={arrivesAt - journey} />,
              })
            }
            submitLabel={t("submit")}
            busy={isPending}
            error={error?.message}
            onSubmit={(choice) => mutate({ planId, ...choice }, { onSuccess: onDone })}
          />
        )}
      </Loaded>
    </div>
  );
}
