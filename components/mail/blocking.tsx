import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { Panel } from "@/components/ui/panel";
import { toastError } from "@/components/ui/toast";

type ClubProps = { club: { id: string; name: string } };

export function BlockButton({ club }: ClubProps): ReactNode {
  const t = useTranslations("mail.block");
  const block = useCommand("mail.block", { repeatable: true });
  return (
    <Confirm
      trigger={
        <Button variant="ghost" size="sm" icon="barred" busy={block.isPending}>
          <span className="max-sm:sr-only">{t("do")}</span>
        </Button>
      }
      title={t("title", { club: club.name })}
      description={t("text")}
      confirmLabel={t("do")}
      danger
      onConfirm={() => block.mutate({ clubId: club.id }, { onError: toastError })}
    />
  );
}

export function UnblockButton({ club }: ClubProps): ReactNode {
  const t = useTranslations("mail.block");
  const { mutate, isPending } = useCommand("mail.unblock", { repeatable: true });
  return (
    <Button
      variant="secondary"
      size="sm"
      className="shrink-0"
      busy={isPending}
      onClick={() => mutate({ clubId: club.id }, { onError: toastError })}
    >
      {t("undo")} <span className="sr-only">{club.name}</span>
    </Button>
  );
}

export function BlockedClubs(): ReactNode {
  const t = useTranslations("mail.block");
  const clubs = useGameQuery("mail.blocked").data?.clubs ?? [];
  if (clubs.length === 0) return null;
  return (
    <Panel title={t("list")} icon="barred">
      <ul aria-label={t("list")} className="flex flex-col gap-3">
        {clubs.map((club) => (
          <li key={club.id} className="flex items-center gap-2.5">
            <Crest clubId={club.id} kit={club.kit} />
            <bdi className="min-w-0 grow text-sm font-extrabold wrap-anywhere">{club.name}</bdi>
            <UnblockButton club={club} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
