import type { Random } from "@/lib/platform/rules/random";
import { attributesFrom, clampAttribute } from "./attributes";
import { divisionLevels, FIRST_SQUAD_TRIALISTS, GENERATION, middleOf, SQUAD_PLACES, type Division } from "./balance";
import { draftPlayer } from "./generate-player";
import { squadStrength } from "./pick-eleven";
import type { Player } from "./player";
import { RATING_PER_ATTRIBUTE_POINT } from "./ratings";

const LEVELLING_PASSES = 30;
const LEVEL_TOLERANCE = 0.25;

/** Twenty players whose best eleven averages `level`. Their ids are the prefix and a shirt number. */
export function generateSquad(random: Random, level: number, idPrefix: string): Player[] {
  return levelled(draftSquad(random, level, idPrefix), level);
}

/** A new club's squad: of mid-table level in the Quarta, with three outfield reserves on trial. */
export function generateFirstSquad(random: Random, idPrefix: string): Player[] {
  const level = middleOf("quarta");
  const candidates = SQUAD_PLACES.filter((place) => place.reserve && place.position !== "GK");
  const onTrial = random.shuffle(candidates.map((place) => place.number)).slice(0, FIRST_SQUAD_TRIALISTS);
  const drafts = draftSquad(random, level, idPrefix);
  return levelled(
    drafts.map((player) => ({ ...player, onTrial: onTrial.includes(player.number) })),
    level,
  );
}

/** Levels spread evenly over a division, weakest first. */
export function leagueLevels(division: Division, count: number): number[] {
  const { min, max } = divisionLevels(division);
  const [lowest, highest] = [min + 2 * LEVEL_TOLERANCE, max - 2 * LEVEL_TOLERANCE];
  return Array.from({ length: count }, (_, rank) => lowest + ((highest - lowest) * rank) / Math.max(1, count - 1));
}

function draftSquad(random: Random, level: number, idPrefix: string): Player[] {
  const teammates: Player[] = [];
  for (const place of SQUAD_PLACES) {
    const rating = random.normal(level - (place.reserve ? GENERATION.reserveGap : 0), GENERATION.spreadBetweenPlayers);
    teammates.push(draftPlayer(random, { id: `${idPrefix}-${place.number}`, place, rating, teammates }));
  }
  return teammates;
}

/** Moves everyone by the same amount until, with whole attributes, the registered players' best eleven is on level. */
function levelled(drafts: readonly Player[], level: number): Player[] {
  let shift = 0;
  for (let pass = 1; ; pass++) {
    const squad = drafts.map((draft) => ({
      ...draft,
      attributes: attributesFrom((name) => clampAttribute(Math.round(draft.attributes[name] + shift))),
    }));
    const shortfall = level - squadStrength(squad.filter((player) => !player.onTrial));
    if (Math.abs(shortfall) <= LEVEL_TOLERANCE || pass === LEVELLING_PASSES) return squad;
    // Rounding makes strength rise in steps, so each correction is gentler than the last or it could hop for ever.
    shift += shortfall / RATING_PER_ATTRIBUTE_POINT / Math.sqrt(pass);
  }
}
