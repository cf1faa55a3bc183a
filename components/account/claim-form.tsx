"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";

export function ClaimForm({ token }: { token: string }): ReactNode {
  const t = useTranslations("account.claim");
  const { mutate, error, isPending, isSuccess } = useCommand("account.claimWorld");
  return (
    <Form onSubmit={() => mutate({ token }, { onSuccess: () => location.replace("/operator") })}>
      <ErrorNotice>{error?.message}</ErrorNotice>
      <Button type="submit" size="lg" busy={isPending || isSuccess}>
        {t("submit")}
      </Button>
    </Form>
  );
}
