import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { Panel } from "@/components/ui/panel";
import { RelativeTime } from "@/components/ui/time";
import type { Profile } from "./views";

export function About({
  alliance: { description, foundedAt },
  children,
}: {
  alliance: Profile;
  children?: ReactNode;
}): ReactNode {
  const t = useTranslations("alliance.about");
  return (
    <Panel title={t("title")} icon="book">
      <p dir="auto" className="overflow-hidden whitespace-pre-line">
        {description || t("blank")}
      </p>
      <p className="mt-2 text-sm text-muted">{t.rich("founded", { when: () => <RelativeTime at={foundedAt} /> })}</p>
      {children}
    </Panel>
  );
}

const CROWD = 15;

/** Every member's crest, smaller once there is a crowd. The roster is where they are named. */
export function CrestWall({ members }: Pick<Profile, "members">): ReactNode {
  return (
    <div aria-hidden className="mt-3 flex flex-wrap gap-2 border-t-2 border-dotted pt-3">
      {members.map(({ club }) => (
        <span key={club.id} title={club.name}>
          <Crest clubId={club.id} kit={club.kit} scale={members.length > CROWD ? 1 : 2} />
        </span>
      ))}
    </div>
  );
}
