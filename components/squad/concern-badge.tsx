import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Tone } from "@/components/ui/tone";

const TONES = {
  leftOut: "clay",
  wantsMinutes: "clay",
  unhappy: "danger",
  tired: "clay",
  oneCardAway: "ochre",
  inForm: "pine",
  courted: "sea",
  improved: "sea",
} satisfies Record<string, Tone>;

export function ConcernBadge({ concern }: { concern: keyof typeof TONES }): ReactNode {
  const t = useTranslations("squad.concerns");
  return <Badge tone={TONES[concern]}>{t(concern)}</Badge>;
}
