import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import type { ReportReason } from "@/lib/fair-play/rules/reports";
import type { Message } from "./message-line";
import { ReasonField } from "./reason-field";

const PLACES = {
  chat: { command: "alliance.reportMessage", query: "alliance.chat" },
  mail: { command: "mail.report", query: "mail" },
} as const;
type Place = keyof typeof PLACES;

function ReportForm({ place, message, onDone }: { place: Place; message: Message; onDone: () => void }): ReactNode {
  const t = useTranslations("talk.report");
  const [reason, setReason] = useState<ReportReason>("abuse");
  const report = useCommand(PLACES[place].command, { refreshes: [PLACES[place].query], repeatable: true });

  function onSuccess(): void {
    toast(t("done"));
    onDone();
  }

  return (
    <Form onSubmit={() => report.mutate({ messageId: message.id, reason }, { onSuccess })}>
      <blockquote
        dir="auto"
        className="line-clamp-6 border-l-4 border-danger bg-sunken px-3 leading-7 whitespace-pre-wrap"
      >
        {message.text}
      </blockquote>
      <ReasonField value={reason} onChange={setReason} />
      <ErrorNotice>{report.error?.message}</ErrorNotice>
      <Button type="submit" variant="danger" icon="whistle" busy={report.isPending} className="self-end">
        {t("send")}
      </Button>
    </Form>
  );
}

/** A switch that puts a button beside each message. Always there, they would be 500 stops on the way to the text box. */
export function useReporting(place: Place): { control: ReactNode; onReport?: (message: Message) => void } {
  const t = useTranslations("talk.report");
  const [choosing, setChoosing] = useState(false);
  const [message, setMessage] = useState<Message>();

  function finish(): void {
    setMessage(undefined);
    setChoosing(false);
  }

  const control = (
    <>
      <Button variant="ghost" size="sm" icon={choosing ? "close" : "whistle"} onClick={() => setChoosing(!choosing)}>
        <span className={place === "mail" ? "max-sm:sr-only" : undefined}>{t(choosing ? "stop" : "start")}</span>
      </Button>
      {message && (
        <Dialog
          open
          onOpenChange={() => setMessage(undefined)}
          title={t("title", { club: message.club.name })}
          description={t(place)}
        >
          <ReportForm place={place} message={message} onDone={finish} />
        </Dialog>
      )}
    </>
  );
  return { control, onReport: choosing ? setMessage : undefined };
}
