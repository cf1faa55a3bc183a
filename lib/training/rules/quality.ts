import { sumBy } from "@/lib/platform/rules/numbers";
import { toScale, type SquadPlayer } from "@/lib/squad/rules/life";
import { generalAuthority, squadHappiness } from "@/lib/squad/rules/mood";
import { QUALITY } from "./balance";

export type QualityParts = Readonly<Record<keyof typeof QUALITY.shares, number>>;

/** Each from 0 to 100. Authority and mood are those of the players who came. */
export function qualityParts(present: readonly SquadPlayer[], assistantSkill = 0): QualityParts {
  const { few, fewScore, full } = QUALITY.attendance;
  return {
    attendance: toScale(fewScore + ((100 - fewScore) * (present.length - few)) / (full - few)),
    authority: toScale(present.length > 0 ? generalAuthority({ players: present }) : 0),
    staff: Math.max(assistantSkill, QUALITY.alone),
    mood: toScale(squadHappiness({ players: present })),
  };
}

export function qualityOf(parts: QualityParts): number {
  const { shares } = QUALITY;
  const names = Object.keys(shares) as (keyof QualityParts)[];
  return toScale(sumBy(names, (name) => parts[name] * shares[name]));
}

export function progressAt(quality: number): number {
  return QUALITY.progress.find(({ from }) => quality >= from)?.factor ?? 0;
}
