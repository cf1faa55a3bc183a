import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Loaded, Loading } from "@/components/ui/loaded";
import { type Plan } from "./views";

const Revision = dynamic(() => import("./revision").then((module) => module.Revision), { loading: Loading });

export function ReviseDialog({ plan }: { plan: Plan }): ReactNode {
  const t = useTranslations("plan.lineUp");
  const [open, setOpen] = useState(false);
  const query = useGameQuery("alliance.forces", undefined, { enabled: open });
  const trigger = (
    <Button variant="secondary" size="sm">
      {t("change")}
    </Button>
  );
  return (
    <Dialog wide trigger={trigger} open={open} onOpenChange={setOpen} title={t("change")}>
      <Loaded query={query}>
        {(forces) => <Revision plan={plan} forces={forces} onDone={() => setOpen(false)} />}
      </Loaded>
    </Dialog>
  );
}
