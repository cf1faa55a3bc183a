import clsx from "clsx";
import { useTranslations } from "next-intl";
import { memo, type ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { ComputerBadge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { LocalTime } from "@/components/ui/time";
import type { View } from "@/lib/game/types";

export type Message = Omit<View<"alliance.chat">["messages"][number], "allianceId">;

interface LineProps {
  message: Message;
  own: boolean;
  /** It follows on from the same club's last message, so it needs no heading. */
  continues: boolean;
  /** Given while the reader is choosing a message to report. */
  onReport?: (message: Message) => void;
}

export const MessageLine = memo(function MessageLine({ message, own, continues, onReport }: LineProps): ReactNode {
  const t = useTranslations("talk");
  const { id, club, text, at, hidden } = message;
  return (
    <div className={clsx("grid grid-cols-[24px_minmax(0,1fr)] gap-x-2.5", continues ? "mt-1" : "mt-3")}>
      {!continues && <Crest clubId={club.id} kit={club.kit} className="row-span-2 mt-1" />}
      <p className={continues ? "sr-only" : "flex flex-wrap items-baseline gap-x-2 text-sm"}>
        <bdi className="font-extrabold wrap-anywhere">{club.name}</bdi> {club.isComputer && <ComputerBadge />}
        <span className="text-xs text-muted">
          <LocalTime at={at} />
        </span>
      </p>
      <div className="col-start-2 flex items-start gap-2">
        <p
          id={`message-${id}`}
          dir="auto"
          className={clsx(
            "overflow-hidden rounded-md rounded-tl-none border-2 px-3 py-1.5 whitespace-pre-wrap",
            hidden ? "border-dashed text-sm text-muted italic" : own ? "border-ochre/40 bg-ochre-soft" : "bg-card",
          )}
        >
          {hidden ? t(`hidden.${hidden}`) : text}
        </p>
        {onReport && !own && !hidden && (
          <Button
            variant="danger"
            size="sm"
            icon="whistle"
            className="shrink-0"
            aria-describedby={`message-${id}`}
            onClick={() => onReport(message)}
          >
            <span className="max-sm:sr-only">{t("report.this")}</span>
          </Button>
        )}
      </div>
    </div>
  );
});
