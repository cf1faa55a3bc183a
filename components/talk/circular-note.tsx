import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { Panel } from "@/components/ui/panel";
import { Countdown, LocalTime } from "@/components/ui/time";
import type { View } from "@/lib/game/types";
import { useCirculars } from "./use-circulars";

interface NoteProps {
  circular: View<"alliance.circularDesk">["past"][number];
  over?: boolean;
  children?: ReactNode;
}

/** A circular as a sheet pinned to the clubhouse board. */
export function CircularNote({ circular: { club, text, at, endsAt }, over, children }: NoteProps): ReactNode {
  const t = useTranslations("talk.circulars");
  return (
    <li
      className={clsx(
        "relative rounded-xs border-2 p-3",
        over ? "border-dashed" : "border-edge bg-ochre-soft pt-4 shadow-print",
      )}
    >
      {!over && (
        <span className="absolute -top-2 left-1/2 -ml-2 size-4 border-2 border-night bg-tile shadow-[inset_-3px_3px_0_#fff5]" />
      )}
      <p dir="auto" className="overflow-hidden font-semibold whitespace-pre-line">
        {text}
      </p>
      <div className="mt-2 flex flex-wrap items-center justify-between gap-2">
        <div className="flex min-w-0 items-center gap-2 text-sm leading-tight">
          <Crest clubId={club.id} kit={club.kit} />
          <p className="min-w-0">
            <bdi className="block font-extrabold wrap-anywhere">{club.name}</bdi>{" "}
            <span className="text-muted">
              <LocalTime at={at} /> ·{" "}
              {t.rich(over ? "ended" : "endsIn", {
                when: () => (over ? <LocalTime at={endsAt} /> : <Countdown until={endsAt} />),
              })}
            </span>
          </p>
        </div>
        {children}
      </div>
    </li>
  );
}

/** Where a member reads again a circular whose banner they dismissed. */
export function PinnedCirculars(): ReactNode {
  const t = useTranslations("talk.circulars");
  const circulars = useCirculars().filter(({ dismissed }) => dismissed);
  if (circulars.length === 0) return null;
  return (
    <Panel title={t("title")} icon="megaphone">
      <ul aria-label={t("title")} className="mt-1 flex flex-col gap-5">
        {circulars.map((circular) => (
          <CircularNote key={circular.id} circular={circular} />
        ))}
      </ul>
    </Panel>
  );
}
