import { useTranslations } from "next-intl";
import { useState, type ComponentProps, type ReactNode } from "react";
import { Button } from "./button";
import { Loaded } from "./loaded";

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

/** `false` where there is no page that way. */
type Turn = { label: string; onClick: () => void } | false;

export function PageTurns({ back, on }: { back: Turn; on: Turn }): ReactNode {
  return (
    <div className="flex gap-3 border-t p-3 empty:hidden">
      {back && (
        <Button variant="secondary" size="sm" icon="back" onClick={back.onClick}>
          {back.label}
        </Button>
      )}
      {on && (
        <Button variant="secondary" size="sm" icon="next" className="ml-auto" onClick={on.onClick}>
          {on.label}
        </Button>
      )}
    </div>
  );
}

export function Pager({ pages, older }: { pages: Pages; older: number | null }): ReactNode {
  const t = useTranslations("ui");
  return (
    <PageTurns
      back={pages.before !== undefined && { label: t("newer"), onClick: pages.turnBack }}
      on={older !== null && { label: t("older"), onClick: () => pages.turnTo(older) }}
    />
  );
}

/** One page of a query's list, with the way to the newer and older ones under it. */
export function Paged<Page extends { older: number | null }>({
  query,
  pages,
  children,
}: ComponentProps<typeof Loaded<Page>> & { pages: Pages }): ReactNode {
  return (
    <Loaded query={query}>
      {(page) => (
        <>
          {children(page)}
          <Pager pages={pages} older={page.older} />
        </>
      )}
    </Loaded>
  );
}
