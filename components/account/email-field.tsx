import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { TextField } from "@/components/ui/field";

/** Not `type="email"`, under which browsers rewrite an accented domain. */
export function EmailField(props: Omit<ComponentProps<typeof TextField>, "label">): ReactNode {
  const t = useTranslations("account");
  return (
    <TextField
      label={t("email")}
      name="email"
      inputMode="email"
      autoComplete="email"
      autoCapitalize="none"
      spellCheck={false}
      required
      {...props}
    />
  );
}
