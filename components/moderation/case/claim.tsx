import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { LocalTime } from "@/components/ui/time";
import { toastError } from "@/components/ui/toast";
import { useNow } from "@/components/ui/use-now";
import type { File, FileProps } from "./file";

/** The case's claim, until it lapses. */
export function useClaim({ claim }: File): File["claim"] {
  const now = useNow(10_000);
  return claim && (now === null || claim.until > now) ? claim : null;
}

export function Claim({ file }: FileProps): ReactNode {
  const [t, claim] = [useTranslations("moderation.claim"), useClaim(file)];
  const { mutate, isPending } = useCommand(claim ? "moderation.release" : "moderation.claim", { repeatable: true });
  const state = claim ? (claim.isOwn ? "own" : "theirs") : "free";
  return (
    <Notice tone={state === "theirs" ? "ochre" : "sea"} icon="person" className="[&>div]:grow">
      <div className="flex items-center justify-between gap-3">
        <p className="min-w-0 wrap-anywhere">
          {t.rich(state, { name: claim?.name ?? "", time: () => <LocalTime at={claim?.until ?? 0} /> })}
        </p>
        {state !== "theirs" && (
          <Button
            variant="secondary"
            size="sm"
            className="shrink-0"
            busy={isPending}
            onClick={() => mutate({ caseId: file.id }, { onError: toastError })}
          >
            {t(claim ? "release" : "take")}
          </Button>
        )}
      </div>
    </Notice>
  );
}
