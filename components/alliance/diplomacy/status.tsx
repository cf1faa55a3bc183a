import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { Countdown, RelativeTime } from "@/components/ui/time";
import type { Relation } from "../views";
import { StanceMark } from "./stance";

const countingTo = (until: number): { countdown: () => ReactNode } => ({
  countdown: () => (
    <strong className="font-black">
      <Countdown until={until} />
    </strong>
  ),
});

/** The state in a word, and since when. */
export function StanceLine({ relation: { stance, treaty, war } }: { relation: Relation }): ReactNode {
  const t = useTranslations("diplomacy.status");
  const since = treaty?.since ?? (stance === "enemy" ? war?.startsAt : undefined);
  return (
    <p className="flex flex-wrap items-center gap-x-2">
      <StanceMark stance={stance} />
      {since !== undefined && (
        <span className="text-sm text-muted">
          {t.rich(treaty ? "signed" : "begun", { when: () => <RelativeTime at={since} /> })}
        </span>
      )}
    </p>
  );
}

/** Every clock that is running between two alliances. */
export function Clocks({ relation: { stance, notice, war } }: { relation: Relation }): ReactNode {
  const t = useTranslations("diplomacy.status");
  const straightToWar = notice?.endsAt === war?.startsAt;
  return (
    <>
      {notice && !straightToWar && (
        <Notice icon="clock" className="w-full">
          {t.rich(notice.ours ? "ourNotice" : "theirNotice", countingTo(notice.endsAt))}
        </Notice>
      )}
      {war && stance !== "enemy" && (
        <Notice tone="clay" icon="clash" className="w-full">
          {t.rich(war.ours ? "ourWar" : "theirWar", countingTo(war.startsAt))} {straightToWar && t("holdsUntilThen")}
        </Notice>
      )}
      {war && stance === "enemy" && (
        <Notice tone="neutral" icon="clock" className="w-full">
          {t.rich("quiet", countingTo(war.endsAt))}
        </Notice>
      )}
    </>
  );
}
