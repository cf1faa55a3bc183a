import { useTranslations } from "next-intl";
import type { View } from "@/lib/game/types";

type Notice = Pick<View<"inbox.list">["notices"][number], "kind" | "params" | "computers">;

/** Puts a notice into words, with each computer club in it labelled. */
export function useNoticeText(): (notice: Notice) => string {
  const t = useTranslations();
  return ({ kind, params, computers }) => {
    const labelled = Object.entries(params).map(([param, name]) => [
      param,
      computers.includes(String(name)) ? t("ui.computerNamed", { name }) : name,
    ]);
    return t(`inbox.notices.${kind}`, Object.fromEntries(labelled));
  };
}
