import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { SupporterSprite } from "@/components/art/supporter";
import { Badge, ComputerBadge } from "@/components/ui/badge";
import { Explain } from "@/components/ui/explain";
import { Icon } from "@/components/ui/icon";
import { LocalTime } from "@/components/ui/time";
import { useNow } from "@/components/ui/use-now";
import { headcount, kindsIn } from "@/lib/world/rules/supporters/troops";
import type { Part, Plan } from "./views";

const TONES = {
  invited: "ochre",
  declined: "neutral",
  confirmed: "sea",
  departed: "pine",
  failed: "danger",
  turnedBack: "neutral",
} as const;

export const isComing = ({ state }: Part, { calledOff }: Plan): boolean =>
  state === "departed" || (state === "confirmed" && calledOff === null);

/** All roads end at the right. The longest fills the width, so the picture shows who leaves first. */
function Road({ part: { club, troops }, left, gone }: { part: Part; left: number; gone: number }): ReactNode {
  const [kind = "regulars"] = kindsIn(troops).sort((one, other) => troops[other] - troops[one]);
  return (
    <div aria-hidden className="turf relative h-10 overflow-hidden rounded-sm border-2 border-edge">
      <div className="absolute inset-y-0 right-14 left-1">
        <div
          className="absolute -right-9 bottom-0.5 h-2.5 rounded-l-full border-y border-[#83502f] bg-[#e3b880]"
          style={{ left: `${left * 100}%` }}
        />
        <span className="absolute bottom-1 flex" style={{ left: `${(left + (1 - left) * gone) * 100}%` }}>
          <SupporterSprite kind={kind} kit={club.kit} />
        </span>
      </div>
      <Icon
        name="flag"
        scale={2}
        className="absolute right-0.5 bottom-1.5 text-cream drop-shadow-[-1px_1px_0_#2b1d2e]"
      />
    </div>
  );
}

export function Timetable({ plan, clubId }: { plan: Plan; clubId: string }): ReactNode {
  const [t, kinds, now] = [useTranslations("plan"), useTranslations("supporters.kinds"), useNow()];
  const { parts, arrivesAt, teamClubId } = plan;
  const first = Math.min(...parts.map((part) => (isComing(part, plan) ? (part.departsAt ?? arrivesAt) : arrivesAt)));
  return (
    <ul aria-label={t("card.timetable")}>
      {parts.map((part) => {
        const { club, state, troops, departsAt } = part;
        const leaves = isComing(part, plan) ? departsAt : null;
        const isGone = state === "departed";
        const shown =
          state === "confirmed" && leaves === null
            ? "stoodDown"
            : isGone && plan.wonStands !== null
              ? "arrived"
              : state;
        return (
          <li
            key={club.id}
            className={`grid items-center gap-x-4 gap-y-1 border-b px-3 py-2 sm:grid-cols-2 sm:px-4 ${club.id === clubId ? "bg-ochre-soft" : ""}`}
          >
            <div className="flex min-w-0 items-center gap-2.5">
              <Crest clubId={club.id} kit={club.kit} />
              <div className="min-w-0 text-sm wrap-anywhere">
                <p>
                  <bdi className="text-base leading-tight font-extrabold">{club.name}</bdi>{" "}
                  {club.isComputer && <ComputerBadge />}{" "}
                  {club.id === teamClubId && <Badge icon="shirt">{t("card.plays")}</Badge>}
                </p>
                <p className="flex flex-wrap items-center gap-x-2">
                  <Badge tone={shown === "stoodDown" ? "neutral" : TONES[state]}>{t(`states.${shown}`)}</Badge>
                  {leaves !== null && (
                    <>
                      <Explain
                        text={kindsIn(troops)
                          .map((kind) => `${kinds(kind)}: ${troops[kind]}`)
                          .join(" · ")}
                      >
                        {t("card.count", { count: headcount(troops) })}
                      </Explain>
                      <span className="text-muted">
                        {t.rich(isGone ? "card.left" : "card.leaves", { time: () => <LocalTime at={leaves} /> })}
                      </span>
                    </>
                  )}
                </p>
              </div>
            </div>
            {leaves !== null && (
              <Road
                part={part}
                left={(leaves - first) / (arrivesAt - first)}
                gone={isGone ? Math.min(1, Math.max(0, ((now ?? leaves) - leaves) / (arrivesAt - leaves))) : 0}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
