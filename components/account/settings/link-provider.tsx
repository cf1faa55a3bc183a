import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { errorAt } from "@/components/ui/error-at";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { ProviderButton, useProvider } from "../providers";
import { CurrentPassword } from "./current-password";

interface ProviderProps {
  id: string;
  name: string;
}

function LinkForm({ id, name }: ProviderProps): ReactNode {
  const t = useTranslations("account");
  const [[current, setCurrent], { busy, leave }] = [useState(""), useProvider(id, "/account")];
  const { mutate, error, isPending } = useCommand("account.allowLinking", { refreshes: [], repeatable: true });
  return (
    <Form onSubmit={() => mutate({ current }, { onSuccess: leave })} failure={error}>
      <CurrentPassword value={current} onChange={setCurrent} failure={error} />
      <ErrorNotice>{errorAt(error)}</ErrorNotice>
      <Button type="submit" busy={isPending || busy}>
        {t("providers.continue", { name })}
      </Button>
    </Form>
  );
}

export function LinkProvider({ id, name, hasPassword }: ProviderProps & { hasPassword: boolean }): ReactNode {
  const t = useTranslations("account.settings");
  const title = t("link", { name });
  if (!hasPassword) {
    return (
      <ProviderButton provider={id} next="/account" size="sm">
        {title}
      </ProviderButton>
    );
  }
  const trigger = (
    <Button variant="secondary" size="sm">
      {title}
    </Button>
  );
  return (
    <Dialog title={title} description={t("linkNote", { name })} trigger={trigger}>
      <LinkForm id={id} name={name} />
    </Dialog>
  );
}
