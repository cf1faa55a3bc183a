import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { PLAYER_NAME } from "@/lib/squad/rules/balance";
import { fullName } from "@/lib/squad/rules/names";
import type { Player } from "@/lib/squad/rules/player";

const FIELDS = ["firstName", "lastName", "nickname"] as const;

export function SheetRename({ player }: { player: Player }): ReactNode {
  const t = useTranslations("squad.rename");
  const { firstName, lastName, nickname } = player;
  const [name, setName] = useState({ firstName, lastName, nickname });
  const rename = useCommand("squad.renamePlayer", { repeatable: true });
  const { error } = rename;
  return (
    <Form onSubmit={() => rename.mutate({ playerId: player.id, ...name })} failure={error}>
      <div className="grid gap-3 sm:grid-cols-3">
        {FIELDS.map((field) => (
          <TextField
            key={field}
            label={t(field)}
            value={name[field]}
            autoComplete="off"
            limit={PLAYER_NAME.max}
            error={error?.field === field && error.message}
            onChange={(event) => setName({ ...name, [field]: event.target.value })}
          />
        ))}
      </div>
      <ErrorNotice>{!error?.field && error?.message}</ErrorNotice>
      <div className="flex flex-wrap items-center gap-3">
        <Button type="submit" busy={rename.isPending}>
          {t("save")}
        </Button>
        <p role="status" className="min-w-0 text-sm font-bold text-pine">
          {rename.isSuccess && t("done", { name: fullName(player) })}
        </p>
      </div>
    </Form>
  );
}
