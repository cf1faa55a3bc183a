import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { SelectField } from "@/components/ui/field";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Countdown, LocalTime } from "@/components/ui/time";
import { toast } from "@/components/ui/toast";
import { MINUTE } from "@/lib/platform/rules/time";
import { defendersIn } from "@/lib/world/rules/joint/muster";
import { MusterForm } from "./muster-form";
import type { Threat } from "./views";

export function HelpForm({ threat: { site, waves }, onDone }: { threat: Threat; onDone: () => void }): ReactNode {
  const [t, errors] = [useTranslations("plan.help"), useTranslations("march.errors")];
  const [chosen, setChosen] = useState<number>();
  const query = useGameQuery("supporters.muster", { siteId: site.id });
  const route = useGameQuery("march.route", { toSiteId: site.id, mission: "reinforce" });
  const { mutate, error, isPending } = useCommand("march.send", { refreshes: ["alliance.attacks"] });
  const deadline = (waves.find(({ arrivesAt }) => arrivesAt === chosen) ?? waves[0])?.arrivesAt ?? 0;
  if (route.data?.refusal?.code === "march.noGuests") return <Notice>{errors("noGuests")}</Notice>;

  function onSuccess(): void {
    toast(t("sent"), { href: "/world/movements" });
    onDone();
  }

  return (
    <div className="flex flex-col gap-4">
      {waves.length > 1 && (
        <SelectField label={t("wave")} value={deadline} onChange={(event) => setChosen(Number(event.target.value))}>
          {waves.map(({ arrivesAt, from }, index) => (
            <option key={arrivesAt} value={arrivesAt}>
              {index + 1}. {from.map(({ name }) => name).join(", ")}
            </option>
          ))}
        </SelectField>
      )}
      <p className="font-bold">{t.rich("due", { wait: () => <Countdown until={deadline} /> })}</p>
      <Loaded query={query}>
        {({ grounds }) => (
          <MusterForm
            grounds={grounds}
            deadline={deadline}
            least={1}
            suggest={defendersIn}
            summary={(journey, now) =>
              t.rich("summary", {
                time: () => <LocalTime at={now + journey} />,
                spare: Math.floor((deadline - now - journey) / MINUTE),
              })
            }
            submitLabel={t("submit")}
            busy={isPending}
            error={error?.message}
            onSubmit={(choice) => mutate({ ...choice, toSiteId: site.id, mission: "reinforce" }, { onSuccess })}
          />
        )}
      </Loaded>
    </div>
  );
}
