import { useTranslations } from "next-intl";
import { useState, type ComponentProps, type ReactNode } from "react";
import { TextField } from "@/components/ui/field";

export function PasswordField(props: Partial<ComponentProps<typeof TextField>>): ReactNode {
  const t = useTranslations("account");
  const [shown, setShown] = useState(false);
  return (
    <div className="relative">
      <TextField
        label={t("password")}
        name="password"
        type={shown ? "text" : "password"}
        autoCapitalize="none"
        spellCheck={false}
        required
        {...props}
      />
      <button type="button" onClick={() => setShown(!shown)} className="link absolute -top-1 right-0 min-h-6 text-sm">
        {t(shown ? "hidePassword" : "showPassword")}
      </button>
    </div>
  );
}
