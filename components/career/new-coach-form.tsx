import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { MANAGER_NAME } from "@/lib/clubs/rules/limits";
import { useContinue } from "./use-continue";

export function NewCoachForm({ checkpoint }: { checkpoint: string }): ReactNode {
  const t = useTranslations("career.review");
  const [name, setName] = useState("");
  const { go, isBusy } = useContinue("career.continue");
  return (
    <div className="max-w-sm rounded-md bg-card p-3 text-left text-ink [--focus-ring:var(--color-sea)]">
      <Form onSubmit={() => go({ from: checkpoint, coachName: name.trim() || undefined })}>
        <TextField
          label={t("newCoach")}
          hint={t("newCoachHint")}
          limit={MANAGER_NAME.max}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <Button type="submit" variant="sun" icon="play" busy={isBusy}>
          {t("takeOver")}
        </Button>
      </Form>
    </div>
  );
}
