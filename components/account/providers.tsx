"use client";

import { useTranslations } from "next-intl";
import { useState, type ComponentProps, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import { signInThrough } from "./session";

const EXPLAINED = ["noEmail", "emailTaken", "linkedElsewhere", "unconfirmed"] as const;

/** Why someone has come back from a provider empty-handed. `code` is from the address, so it may be anything. */
export function ProviderError({ code, className }: { code: unknown; className?: string }): ReactNode {
  const t = useTranslations("account.providers");
  if (!code) return null;
  return <ErrorNotice className={className}>{t(EXPLAINED.find((one) => one === code) ?? "failed")}</ErrorNotice>;
}

/** `leave` goes to the provider's page, which comes back to `next`. */
export function useProvider(provider: string, next: string): { busy: boolean; leave: () => Promise<void> } {
  const t = useTranslations("account.providers");
  const [busy, setBusy] = useState(false);

  async function leave(): Promise<void> {
    setBusy(true);
    if (await signInThrough(provider, next)) return;
    setBusy(false);
    toast(t("failed"), { error: true });
  }

  return { busy, leave };
}

type ProviderButtonProps = { provider: string; next: string } & ComponentProps<typeof Button>;

export function ProviderButton({ provider, next, ...button }: ProviderButtonProps): ReactNode {
  const { busy, leave } = useProvider(provider, next);
  return <Button variant="secondary" busy={busy} onClick={leave} {...button} />;
}

interface ProviderButtonsProps {
  providers: readonly { id: string; name: string }[];
  next?: string;
}

export function ProviderButtons({ providers, next = "/" }: ProviderButtonsProps): ReactNode {
  const t = useTranslations("account.providers");
  if (providers.length === 0) return null;
  return (
    <div className="mt-3 flex flex-col gap-2">
      <p className="text-center text-sm text-muted">{t("or")}</p>
      {providers.map(({ id, name }) => (
        <ProviderButton key={id} provider={id} next={next}>
          {t("continue", { name })}
        </ProviderButton>
      ))}
    </div>
  );
}
