import { useTranslations } from "next-intl";
import { useState, type KeyboardEvent, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { TextAreaField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";

interface ComposerProps {
  limit: number;
  busy: boolean;
  /** Out of sight, but it keeps what was half written. */
  hidden?: boolean;
  onSend: (text: string) => Promise<unknown>;
}

export function Composer({ limit, busy, hidden, onSend }: ComposerProps): ReactNode {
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
    <div
      hidden={hidden}
      className="sticky bottom-[calc(3.5rem+env(safe-area-inset-bottom))] rounded-b-sm bg-card md:bottom-0"
    >
      <Form onSubmit={send} className="flex items-start gap-3 border-t-2 border-edge px-3 pt-2 pb-1 sm:px-4">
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
    </div>
  );
}
