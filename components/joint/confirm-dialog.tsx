import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Loading } from "@/components/ui/loaded";
import { MusterDialog } from "./muster-dialog";
import { type Part, type Plan } from "./views";

const Pledge = dynamic(() => import("./pledge").then((module) => module.Pledge), { loading: Loading });

export function ConfirmDialog({ plan, part }: { plan: Plan; part: Part }): ReactNode {
  const t = useTranslations("plan.confirm");
  const trigger = (
    <Button variant={part.state === "invited" ? "primary" : "secondary"} icon="megaphone">
      {t(part.state === "confirmed" ? "change" : "open")}
    </Button>
  );
  return (
    <MusterDialog purpose="confirm" site={plan.site} trigger={trigger}>
      {(close) => <Pledge plan={plan} part={part} onDone={close} />}
    </MusterDialog>
  );
}
