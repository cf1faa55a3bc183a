import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { Badge, ComputerBadge } from "@/components/ui/badge";
import { Explain } from "@/components/ui/explain";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import type { Tone } from "@/components/ui/tone";
import type { ClubBadge } from "@/lib/clubs";
import type { Form, Outcome } from "@/lib/trading/rules/market/deal";
import type { Name, Reputation } from "@/lib/trading/rules/market/reputation";

export const NAME_TONES: Record<Name, Tone> = { trusted: "sea", good: "pine", doubtful: "ochre", bad: "danger" };
export const FORM_ICONS = { sealed: "seal", handshake: "handshake" } as const;
export const OUTCOME_TONES: Record<Outcome, Tone> = { honoured: "pine", short: "ochre", snatched: "danger" };
export const OUTCOME_ICONS = { honoured: "handshake", short: "warning", snatched: "snatch" } as const;

export function NameBadge({ reputation: { name, score } }: { reputation: Reputation }): ReactNode {
  const t = useTranslations("market.names");
  return (
    <Badge tone={NAME_TONES[name]}>
      {t(name)} · {score}
    </Badge>
  );
}

export function OutcomeBadge({ outcome }: { outcome: Outcome }): ReactNode {
  const t = useTranslations("market.outcomes");
  return (
    <Badge tone={OUTCOME_TONES[outcome]} icon={OUTCOME_ICONS[outcome]}>
      {t(outcome)}
    </Badge>
  );
}

/** Red wax for a sealed offer, and only an outline for someone's word. */
export function FormMark({ form }: { form: Form }): ReactNode {
  return (
    <span
      className={clsx(
        "grid size-10 shrink-0 place-items-center border-2",
        form === "sealed"
          ? "-rotate-6 rounded-full border-night bg-tile text-cream"
          : "rotate-3 rounded-sm border-dashed border-current bg-ochre-soft text-ochre",
      )}
    >
      <Icon name={FORM_ICONS[form]} scale={2} />
    </span>
  );
}

/** A club, leading to its reputation. */
export function Dealer({ club, reputation }: { club: ClubBadge; reputation?: Reputation }): ReactNode {
  const t = useTranslations("market.reputation");
  const count = (outcome: Outcome): number => reputation?.marks[outcome].count ?? 0;
  const counts = { honoured: count("honoured"), short: count("short"), snatched: count("snatched") };
  return (
    <span className="inline-flex max-w-full flex-wrap items-center gap-x-2 align-middle">
      <span className="flex min-w-0 items-center gap-2">
        <Crest clubId={club.id} kit={club.kit} />
        <Link href={`/trade/reputation/${club.id}`} className="link min-w-0 leading-tight font-extrabold wrap-anywhere">
          <bdi>{club.name}</bdi>
        </Link>
      </span>{" "}
      {club.isComputer ? (
        <ComputerBadge />
      ) : (
        reputation && (
          <Explain plain text={t("inBrief", counts)}>
            <NameBadge reputation={reputation} />
          </Explain>
        )
      )}
    </span>
  );
}
