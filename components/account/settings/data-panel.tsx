import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { errorAt } from "@/components/ui/error-at";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { View } from "@/lib/game/types";
import { EmailField } from "../email-field";
import { signOut } from "../session";
import { CurrentPassword } from "./current-password";

interface AccountProps {
  account: View<"account.settings">;
}

function DeleteForm({ account }: AccountProps): ReactNode {
  const t = useTranslations("account.settings");
  const [[email, setEmail], [current, setCurrent]] = [useState(""), useState("")];
  const { mutate, error, isPending, isSuccess } = useCommand("account.delete", { refreshes: [], repeatable: true });
  const leave = (): Promise<void> => signOut().then(() => location.replace("/welcome"));
  return (
    <Form onSubmit={() => mutate({ email, current }, { onSuccess: leave })} failure={error}>
      <p className="text-sm text-muted">{t("deleteKept")}</p>
      <EmailField
        autoComplete="off"
        hint={<span className="wrap-anywhere">{t("deleteHint", { email: account.email })}</span>}
        value={email}
        onChange={(event) => setEmail(event.target.value)}
        error={errorAt(error, "email")}
      />
      {account.hasPassword && <CurrentPassword value={current} onChange={setCurrent} failure={error} />}
      <ErrorNotice>{errorAt(error)}</ErrorNotice>
      <Button type="submit" variant="danger" busy={isPending || isSuccess}>
        {t("deleteConfirm")}
      </Button>
    </Form>
  );
}

export function DataPanel({ account }: AccountProps): ReactNode {
  const t = useTranslations("account.settings");
  return (
    <Panel title={t("data")} icon="book">
      <p className="mb-2 text-muted">{t("exportNote")}</p>
      <a href="/api/queries/account.export" download="banda-account.json" className="link">
        {t("export")}
      </a>
      <div className="mt-4 border-t-2 border-dashed pt-4">
        <p className="mb-3 text-muted">{t("deleteNote")}</p>
        <Dialog
          title={t("deleteTitle")}
          description={t("deleteNote")}
          trigger={<Button variant="danger">{t("delete")}</Button>}
        >
          <DeleteForm account={account} />
        </Dialog>
      </div>
    </Panel>
  );
}
