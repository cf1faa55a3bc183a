import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Button } from "./button";

interface Pages {
  /** Where the present page starts; nothing for the newest. */
  before: number | undefined;
  turnBack: () => void;
  turnTo: (before: number) => void;
}

/** One's place in a list that is read from the newest entry backwards. */
export function usePages(): Pages {
  const [trail, setTrail] = useState<readonly number[]>([]);
  return {
    before: trail.at(-1),
    turnBack: () => setTrail(trail.slice(0, -1)),
    turnTo: (before) => setTrail([...trail, before]),
  };
}

export function Pager({ pages, older }: { pages: Pages; older: number | null }): ReactNode {
  const t = useTranslations("ui");
  return (
    <div className="flex gap-3 border-t p-3 empty:hidden">
      {pages.before !== undefined && (
        <Button variant="secondary" size="sm" icon="back" onClick={pages.turnBack}>
          {t("newer")}
        </Button>
      )}
      {older !== null && (
        <Button variant="secondary" size="sm" icon="next" className="ml-auto" onClick={() => pages.turnTo(older)}>
          {t("older")}
        </Button>
      )}
    </div>
  );
}
