import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { SignOutButton } from "./sign-out-button";

/** For the masthead of someone signed in who has no top bar. */
export function AccountLink(): ReactNode {
  const t = useTranslations("account.settings");
  return (
    <div className="flex gap-2">
      <ButtonLink href="/account" variant="secondary" size="sm" icon="person">
        <span className="max-sm:sr-only">{t("title")}</span>
      </ButtonLink>
      <SignOutButton />
    </div>
  );
}
