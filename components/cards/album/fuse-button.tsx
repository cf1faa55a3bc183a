import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { toastError } from "@/components/ui/toast";
import { fullName } from "@/lib/squad/rules/names";
import { TIER_NAMES } from "@/lib/squad/rules/tiers";
import type { AlbumPlayer } from "../views";
import type { Stack } from "./arrange";
import type { Fused } from "./fusion";

interface FuseButtonProps {
  player: AlbumPlayer;
  stack: Stack;
  onFused: (fused: Fused) => void;
}

/** Nothing, unless the stack has three cards. */
export function FuseButton({ player, stack: { tier, three, fusion }, onFused }: FuseButtonProps): ReactNode {
  const t = useTranslations("cards");
  const command = useCommand("cards.fuse", { refreshes: ["cards", "squad"] });
  if (!three || !fusion) return null;
  if (fusion.problem) {
    const reason = t(`errors.${fusion.problem}`, { missing: fusion.problem === "barNotFull" ? fusion.missing : 0 });
    return (
      <Button size="sm" reason={reason}>
        {t("fusion.fuse")}
      </Button>
    );
  }
  const fused = { sticker: { ...player, tier }, to: fusion.to, isOwn: fusion.rises.kind === "own" };
  const words = {
    name: fullName(player),
    from: t(`tiers.${TIER_NAMES[tier]}`),
    tier: t(`tiers.${TIER_NAMES[fusion.to]}`),
  };
  // This button is gone by the time that the album has been fetched again, and `mutate` would then call nobody back.
  const send = (): Promise<void> =>
    command.mutateAsync({ cardIds: three.map(({ id }) => id) }).then(() => onFused(fused), toastError);
  return (
    <Confirm
      title={t("fusion.askTitle", words)}
      description={t(fused.isOwn ? "fusion.askOwn" : "fusion.askSpare", words)}
      confirmLabel={t("fusion.fuse")}
      onConfirm={() => void send()}
      trigger={
        <Button
          size="sm"
          variant={fused.isOwn ? "sun" : "secondary"}
          icon="star"
          busy={command.isPending}
          aria-label={t("fusion.fuseNamed", words)}
        >
          {t("fusion.fuse")}
        </Button>
      }
    />
  );
}
