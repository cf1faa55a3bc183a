import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Said } from "@/components/fair-play/ruling-note";
import { Quote } from "@/components/talk/quote";
import { Badge } from "@/components/ui/badge";
import { Panel } from "@/components/ui/panel";
import type { FileProps } from "./file";

/** The words as they were when they were reported. Who reported them is shown to nobody. */
export function Reported({ file: { quote, texts, reports, isStillUp } }: FileProps): ReactNode {
  const t = useTranslations();
  return (
    <Panel title={t(`moderation.reported.${quote?.place ?? "texts"}`)} icon="whistle">
      <div className="flex flex-col gap-2">
        <p className="flex flex-wrap gap-2 empty:hidden">
          {reports.map(({ reason, count }) => (
            <Badge key={reason} tone="danger" icon="whistle">
              {t(`talk.report.reasons.${reason}`)} × {count}
            </Badge>
          ))}
          {quote?.place === "chat" && !isStillUp && <Badge tone="pine">{t("moderation.reported.gone")}</Badge>}
        </p>
        {quote?.before.map((line) => (
          <Quote key={line.id} line={line} className="bg-sunken" />
        ))}
        {quote && <Quote line={quote.message} className="border-danger bg-danger-soft" />}
        {texts.map(({ field, text, playerId }) => (
          <Said key={playerId ?? field} label={t(`fairPlay.fields.${field}`)}>
            {text}
          </Said>
        ))}
      </div>
    </Panel>
  );
}
