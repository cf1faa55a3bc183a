import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Segmented } from "@/components/ui/segmented";
import { BOARD_NAMES, BOARDS, type Board, type BoardName } from "@/lib/rankings/rules/boards";

const boardsOf = (of: Board["of"]): BoardName[] => BOARD_NAMES.filter((name) => BOARDS[name].of === of);

export function BoardPicker({
  board,
  onChange,
}: {
  board: BoardName;
  onChange: (board: BoardName) => void;
}): ReactNode {
  const t = useTranslations("rankings");
  const { of } = BOARDS[board];
  return (
    <div className="mb-4 flex flex-wrap gap-x-4 gap-y-2">
      <Segmented
        label={t("who")}
        hideLabel
        value={of}
        options={(["club", "alliance"] as const).map((value) => ({ value, label: t(`entrants.${value}`) }))}
        onChange={(value) => onChange(boardsOf(value)[0] ?? board)}
      />
      <Segmented
        label={t("by")}
        hideLabel
        crowded
        value={board}
        options={boardsOf(of).map((value) => ({ value, label: t(`boards.${value}.name`) }))}
        onChange={onChange}
      />
    </div>
  );
}
