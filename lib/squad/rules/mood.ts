import { mean, sumBy } from "@/lib/platform/rules/numbers";
import { FEELINGS, FORM } from "./balance";
import { happinessFrom, toHundredths, toScale, withLife } from "./life";
import type { FeelingReason, HappinessPart, SquadPlayer } from "./life";
import { sensitivity } from "./personalities";

export function happinessOf({ life }: SquadPlayer): number {
  return mean(Object.values(life.happiness));
}

export function squadHappiness({ players }: { players: readonly SquadPlayer[] }): number {
  return mean(players.map(happinessOf));
}

/** The mean of what each player grants, in which those whom the others listen to count for more. */
export function generalAuthority({ players }: { players: readonly SquadPlayer[] }): number {
  const weights = players.map((player) => sensitivity(player, "influence"));
  return toScale(
    mean(players.map((player) => player.life.authority * sensitivity(player, "influence"))) / mean(weights),
  );
}

/** From 0 to 100. A match that he hasn't played yet counts as an ordinary one. */
export function formOf({ life }: SquadPlayer): number {
  const surplus = sumBy(life.marks, (mark) => mark - FORM.ordinaryMark);
  return toScale(50 + (surplus / FORM.matches) * FORM.pointsAMark);
}

/** Moves one part of his happiness. With a reason he remembers it, and his sheet can tell it. */
export function feel(player: SquadPlayer, part: HappinessPart, change: number, reason?: FeelingReason): SquadPlayer {
  const { happiness, feelings } = player.life;
  const moved = withLife(player, {
    happiness: happinessFrom((each) => happiness[each] + (each === part ? change : 0)),
  });
  if (!reason || change === 0) return moved;
  const earlier = feelings.find((feeling) => feeling.reason === reason);
  const latest = { reason, change: toHundredths(change + (earlier?.change ?? 0)), times: 1 + (earlier?.times ?? 0) };
  const others = feelings.filter((feeling) => feeling !== earlier);
  return withLife(moved, { feelings: [latest, ...others].slice(0, FEELINGS.remembered) });
}

/** Drops what no longer explains him, such as being left out once he is back in the side. */
export function forget(player: SquadPlayer, ...reasons: FeelingReason[]): SquadPlayer {
  return withLife(player, { feelings: player.life.feelings.filter(({ reason }) => !reasons.includes(reason)) });
}

export function shiftAuthority(player: SquadPlayer, change: number): SquadPlayer {
  return withLife(player, { authority: toScale(player.life.authority + change * sensitivity(player, "authority")) });
}
