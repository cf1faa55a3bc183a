import { useTranslations } from "next-intl";
import { useState, type KeyboardEvent, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { TextAreaField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";

interface ComposerProps {
  limit: number;
  busy: boolean;
  onSend: (text: string) => Promise<unknown>;
}

export function Composer({ limit, busy, onSend }: ComposerProps): ReactNode {
  const t = useTranslations("talk");
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<string>();

  /** The box empties at once for the next line, and a message that is refused goes back into it. */
  function send(): void {
    if (!text.trim()) return;
    setText("");
    setRefusal(undefined);
    onSend(text).catch((error: Error) => {
      setText((since) => (since ? `${text}\n${since}` : text));
      setRefusal(error.message);
    });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    send();
  }

  return (
    <Form onSubmit={send} className="flex items-start gap-3 border-t-2 border-edge p-3 sm:px-4">
      <TextAreaField
        label={t("message")}
        hideLabel
        rows={1}
        enterKeyHint="send"
        placeholder={t("placeholder")}
        limit={limit}
        value={text}
        error={refusal}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={onKeyDown}
        className="grow [&_textarea]:field-sizing-content [&_textarea]:max-h-32 [&_textarea]:resize-none"
      />
      <Button type="submit" icon="next" busy={busy && !text}>
        <span className="max-sm:sr-only">{t("send")}</span>
      </Button>
    </Form>
  );
}
