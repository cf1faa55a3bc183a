import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { errorAt } from "@/components/ui/error-at";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { NAME_LENGTH } from "@/lib/world/rules/satellites/balance";
import type { GroundSummary } from "./views";

export function Rename({ ground }: { ground: GroundSummary }): ReactNode {
  const t = useTranslations("satellite.rename");
  const [[open, setOpen], [name, setName]] = [useState(false), useState(ground.name)];
  const { mutate, error, isPending } = useCommand("satellite.rename", { refreshes: ["ground", "map"] });
  const trigger = (
    <Button size="sm" variant="ghost">
      {t("open")}
    </Button>
  );
  return (
    <Dialog trigger={trigger} title={t("title")} open={open} onOpenChange={setOpen}>
      <Form failure={error} onSubmit={() => mutate({ groundId: ground.id, name }, { onSuccess: () => setOpen(false) })}>
        <TextField
          label={t("name")}
          value={name}
          limit={NAME_LENGTH.max}
          error={errorAt(error, "name")}
          onChange={(event) => setName(event.target.value)}
        />
        <ErrorNotice>{errorAt(error)}</ErrorNotice>
        <Button type="submit" icon="check" busy={isPending}>
          {t("save")}
        </Button>
      </Form>
    </Dialog>
  );
}
