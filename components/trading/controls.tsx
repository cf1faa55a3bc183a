import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { SHAME } from "@/lib/trading/rules/tables/balance";
import { Composer } from "./composer";
import { Court } from "./court";
import { SitButton } from "./invitation";
import type { SeatedProps } from "./judging";
import { Shaming } from "./shaming";

/** What the viewer can do at a dealt table, or why they can't. */
export function Controls(props: SeatedProps): ReactNode {
  const { table, me } = props;
  const t = useTranslations("table");
  if (me.hasLeft) return <SitButton tableId={table.tableId}>{t("invitation.return")}</SitButton>;
  if (table.gamePhase === "judging")
    return table.institution === "shame" ? <Shaming {...props} /> : <Court {...props} />;
  if (!me.isSuspended && !me.isShamed) return <Composer {...props} />;
  return (
    <Notice tone="clay" icon={me.isSuspended ? "whistle" : "tomato"}>
      {t(me.isSuspended ? "compose.suspended" : "compose.shamed", SHAME)}
    </Notice>
  );
}
