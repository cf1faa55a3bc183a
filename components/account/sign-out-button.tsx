"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";
import { signOut } from "./session";

export function SignOutButton(): ReactNode {
  const t = useTranslations();
  const [busy, setBusy] = useState(false);

  async function leave(): Promise<void> {
    setBusy(true);
    if (await signOut()) return location.assign("/welcome");
    setBusy(false);
    toast(t("common.errors.offline"), { error: true });
  }

  return (
    <Button variant="secondary" size="sm" icon="exit" busy={busy} onClick={leave}>
      {t("account.signOut")}
    </Button>
  );
}
