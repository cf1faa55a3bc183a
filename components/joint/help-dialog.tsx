import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Loading } from "@/components/ui/loaded";
import { MusterDialog } from "./muster-dialog";
import type { Threat } from "./views";

const HelpForm = dynamic(() => import("./help-form").then((module) => module.HelpForm), { loading: Loading });

export function HelpDialog({ threat, startsOpen }: { threat: Threat; startsOpen: boolean }): ReactNode {
  const t = useTranslations("plan.help");
  const trigger = <Button icon="shield">{t("button")}</Button>;
  return (
    <MusterDialog purpose="help" site={threat.site} startsOpen={startsOpen} trigger={trigger}>
      {(close) => <HelpForm threat={threat} onDone={close} />}
    </MusterDialog>
  );
}
