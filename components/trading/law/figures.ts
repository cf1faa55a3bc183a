import type { IconName } from "@/components/ui/icon-maps";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import {
  BAR_LENGTH,
  COMPLAINT_LIFE,
  LAW_NOTICE,
  PENALTY_PERCENT,
  SHAMES_TO_BAR,
} from "@/lib/trading/rules/law/balance";
import type { Law } from "@/lib/trading/rules/law/laws";

export const LAW_ICONS: Record<Law, IconName> = { nature: "snatch", shame: "chat", judge: "scales" };

/** What the law's messages quote. */
export const LAW_FIGURES = {
  notice: LAW_NOTICE / HOUR,
  bar: BAR_LENGTH / HOUR,
  days: COMPLAINT_LIFE / DAY,
  penalty: PENALTY_PERCENT,
  shames: SHAMES_TO_BAR,
};
