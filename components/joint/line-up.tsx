import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { Badge, ComputerBadge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { SelectField } from "@/components/ui/field";
import { formatDuration } from "@/components/ui/format-duration";
import { HOUR } from "@/lib/platform/rules/time";
import { distance, type Cell } from "@/lib/world/rules/map/cells";
import { SUPPORTERS } from "@/lib/world/rules/supporters/balance";
import { headcount, kindsIn } from "@/lib/world/rules/supporters/troops";
import type { Forces } from "./views";

export interface LineUp {
  readonly participantIds: string[];
  readonly teamClubId: string;
}

/** From a member's nearest ground: the real time that its slowest and its quickest need. Regulars stand in for none. */
export function reachOf(
  member: Forces["members"][number],
  target: Cell,
  worldSpeed: number,
): { cells: number; slowest: number; quickest: number } {
  const cells = Math.min(...member.grounds.map((ground) => distance(ground, target)));
  const kinds = kindsIn(member.troops);
  const times = (kinds.length > 0 ? kinds : (["regulars"] as const)).map(
    (kind) => ((cells / SUPPORTERS[kind].speed) * HOUR) / worldSpeed,
  );
  return { cells, slowest: Math.max(...times), quickest: Math.min(...times) };
}

interface LineUpProps {
  forces: Forces;
  target: Cell & { kind: string };
  timeLeft: number;
  value: LineUp;
  /** Those already on the road. */
  fixedIds?: readonly string[];
  onChange: (lineUp: LineUp) => void;
}

export function LineUpPicker({ forces, target, timeLeft, value, fixedIds = [], onChange }: LineUpProps): ReactNode {
  const [t, format] = [useTranslations("plan.lineUp"), useFormatter()];
  const { participantIds, teamClubId } = value;
  const members = forces.members
    .map((member) => ({ ...member, ...reachOf(member, target, forces.worldSpeed) }))
    .sort((one, other) => one.cells - other.cells);
  const name = (ids: string[]): void =>
    onChange({ participantIds: ids, teamClubId: ids.includes(teamClubId) ? teamClubId : (ids[0] ?? "") });
  const isEveryone = participantIds.length === members.length;
  return (
    <>
      <fieldset className="relative min-w-0">
        <legend className="mb-1 py-2 text-sm font-extrabold">{t("legend", { count: participantIds.length })}</legend>
        <Button
          variant="ghost"
          size="sm"
          className="absolute -top-10 right-0 underline"
          onClick={() => name(isEveryone ? [...fixedIds] : members.map(({ club }) => club.id))}
        >
          {t(isEveryone ? "nobody" : "everyone")}
        </Button>
        <div className="max-h-96 divide-y overflow-y-auto rounded-sm border-2 border-edge">
          {members.map(({ club, troops, cells, slowest, quickest }) => {
            const [isIn, isFixed] = [participantIds.includes(club.id), fixedIds.includes(club.id)];
            return (
              <label
                key={club.id}
                className="flex cursor-pointer items-center gap-2.5 px-3 py-1.5 has-checked:bg-pine-soft"
              >
                <input
                  type="checkbox"
                  className="size-6 shrink-0 accent-pine"
                  checked={isIn}
                  disabled={isFixed}
                  onChange={() =>
                    name(isIn ? participantIds.filter((id) => id !== club.id) : [...participantIds, club.id])
                  }
                />
                <Crest clubId={club.id} kit={club.kit} />
                <span className="flex min-w-0 grow flex-wrap items-center justify-between gap-x-3 leading-tight">
                  <span className="min-w-0 wrap-anywhere">
                    <bdi className="font-extrabold">{club.name}</bdi> {club.isComputer && <ComputerBadge />}
                    <span className="block text-sm text-muted">
                      {t("reach", {
                        count: headcount(troops),
                        cells: format.number(cells, { maximumFractionDigits: 1 }),
                        time: formatDuration(slowest).replaceAll(" ", "\u00a0"),
                      })}
                    </span>
                  </span>
                  {isIn && !isFixed && slowest > timeLeft && (
                    <Badge tone={quickest > timeLeft ? "danger" : "ochre"} icon="clock">
                      {t(quickest > timeLeft ? "tooFar" : "quickOnly")}
                    </Badge>
                  )}
                </span>
              </label>
            );
          })}
        </div>
      </fieldset>
      {target.kind === "home" && participantIds.length > 0 && (
        <SelectField
          label={t("team")}
          hint={t("teamHint")}
          value={teamClubId}
          onChange={(event) => onChange({ ...value, teamClubId: event.target.value })}
        >
          {members
            .filter(({ club }) => participantIds.includes(club.id))
            .map(({ club }) => (
              <option key={club.id} value={club.id}>
                {club.name}
              </option>
            ))}
        </SelectField>
      )}
    </>
  );
}
