import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import type { Kit } from "@/lib/clubs/rules/kit";
import { CHANCE_BONUS, CHANCE_TIME } from "@/lib/ground/rules/balance";
import { fullName } from "@/lib/squad/rules/names";
import { Goalmouth } from "./goalmouth";
import { OpenDialog } from "./open-dialog";
import type { GroundFootballer } from "./views";

interface ChanceProps {
  footballer: GroundFootballer;
  kit: Kit;
  onClose: () => void;
}

function Chance({ footballer, kit, onClose }: ChanceProps): ReactNode {
  const t = useTranslations("ground.chance");
  // Nothing is fetched again first, because the server's three seconds are already running.
  const open = useCommand("ground.openChance", { refreshes: [] });
  const take = useCommand("ground.takeChance", { refreshes: [] });
  const [isOutOfTime, setOutOfTime] = useState(false);
  const isRunning = open.data?.isTimed === true && take.isIdle;
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setTimeout(() => setOutOfTime(true), CHANCE_TIME.window);
    return () => clearTimeout(timer);
  }, [isRunning]);

  const [playerId, percent] = [footballer.id, CHANCE_BONUS * 100];
  const result = take.data?.result ?? (isOutOfTime ? "late" : undefined);
  const begin = (untimed: boolean): void => open.mutate({ playerId, untimed });
  return (
    <OpenDialog
      title={t("title", { name: fullName(footballer) })}
      description={t("text", { percent })}
      onClose={onClose}
    >
      <Goalmouth
        {...{ playerId, kit, result, isRunning }}
        gap={open.data?.gap}
        shot={take.variables?.aim}
        onShoot={open.data && take.isIdle && !result ? (aim) => take.mutate({ playerId, aim }) : undefined}
      />
      <p role="alert" className="my-3 min-h-6 text-center font-extrabold">
        {result ? t(result, { percent }) : open.data && t("gap", { gap: open.data.gap })}
      </p>
      <ErrorNotice className="mb-3">{(open.error ?? take.error)?.message}</ErrorNotice>
      <div className="flex min-h-11 flex-wrap justify-center gap-3">
        {!open.data && (
          <>
            <Button variant="sun" icon="whistle" busy={open.isPending} onClick={() => begin(false)}>
              {t("timed")}
            </Button>
            <Button variant="secondary" disabled={open.isPending} onClick={() => begin(true)}>
              {t("untimed")}
            </Button>
          </>
        )}
        {result && (
          <Button autoFocus onClick={onClose}>
            {t("done")}
          </Button>
        )}
      </div>
    </OpenDialog>
  );
}

/** A drill's quick-time event, from the whistle to the verdict. With no footballer it is closed. */
export function ChanceDialog(
  props: Omit<ChanceProps, "footballer"> & { footballer: GroundFootballer | null },
): ReactNode {
  const { footballer, ...rest } = props;
  return footballer && <Chance key={footballer.id} footballer={footballer} {...rest} />;
}
