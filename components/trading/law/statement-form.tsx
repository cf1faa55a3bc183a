import { useState, type ReactNode } from "react";
import type { RequestError } from "@/components/data/request-error";
import { Button } from "@/components/ui/button";
import { errorAt } from "@/components/ui/error-at";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { STATEMENT_LENGTH } from "@/lib/trading/rules/law/balance";

interface StatementFormProps {
  label: string;
  hint: string;
  submit: string;
  command: { error: RequestError | null; isPending: boolean };
  onSend: (text: string) => void;
}

/** A party's few words to the judge. */
export function StatementForm({
  label,
  hint,
  submit,
  command: { error, isPending },
  onSend,
}: StatementFormProps): ReactNode {
  const [text, setText] = useState("");
  return (
    <Form onSubmit={() => onSend(text)} failure={error} className="flex flex-col gap-2">
      <TextField
        label={label}
        hint={hint}
        limit={STATEMENT_LENGTH.max}
        value={text}
        error={errorAt(error, "text")}
        onChange={(event) => setText(event.target.value)}
      />
      <ErrorNotice>{errorAt(error)}</ErrorNotice>
      <Button type="submit" icon="scales" className="self-start" busy={isPending}>
        {submit}
      </Button>
    </Form>
  );
}
