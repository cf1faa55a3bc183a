import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { toast, toastError } from "@/components/ui/toast";
import type { Spot } from "@/lib/ground/rules/grid";
import { quotePaint } from "@/lib/ground/rules/routes";
import { NO_STOCK } from "@/lib/ground/rules/stock";
import type { TileKind } from "@/lib/ground/rules/tiles";
import { shortage } from "@/lib/ground/rules/works";
import { Amounts } from "./amounts";
import { useProblem } from "./use-problem";
import type { OwnGroundView } from "./views";

interface LayTilesProps {
  ground: OwnGroundView;
  tile: TileKind;
  stroke: readonly Spot[];
  /** Why not, when the stroke would change no tile. */
  whenNone: string;
  children: ReactNode;
}

/** Paints a stroke, with its price on the button. */
export function LayTilesButton({ ground, tile, stroke, whenNone, children }: LayTilesProps): ReactNode {
  const [t, explain] = [useTranslations("ground.paint"), useProblem()];
  const paint = useCommand("ground.paint");
  const { spots, gold } = quotePaint(ground, tile, stroke);
  const price = { ...NO_STOCK, gold };
  return (
    <Button
      variant="secondary"
      size="sm"
      busy={paint.isPending}
      reason={spots.length === 0 ? whenNone : explain(shortage(price, ground.stock))}
      onClick={() =>
        paint
          .mutateAsync({ groundId: ground.id, tile, spots })
          .then(({ painted }) => toast(t("done", { painted })), toastError)
      }
    >
      {children} <Amounts amounts={price} />
    </Button>
  );
}
