import { sumBy } from "@/lib/platform/rules/numbers";
import { attackOf, together, total, troopsFrom, without, worthOf, type Troops } from "../supporters/troops";
import {
  BANDS_TO_CANCEL_A_LEVEL,
  BASE_DEFENCE,
  COST_A_BATTLE_POINT,
  LOSS_EXPONENT,
  STADIUM_BONUS_A_LEVEL,
  TOKEN_DEFENCE,
  VOICES_REGAINED,
} from "./balance";
import { apportion } from "./shares";

interface Party {
  readonly troops: Troops;
}

interface Stands<Attacker extends Party, Defender extends Party> {
  /** `bonus` is the share that a party adds to its attack, against a declared enemy. */
  readonly attackers: readonly (Attacker & { readonly bonus: number })[];
  readonly defenders: readonly Defender[];
  readonly stadium: number;
}

/** What became of a party: `left`, `hoarse` (back in 12 hours) and `gone` add up to what it brought. */
export interface Fate {
  readonly left: Troops;
  readonly hoarse: Troops;
  readonly gone: Troops;
  /** Its share of its side's battle points. */
  readonly points: number;
}

/** Every figure on the way to the result. */
export interface Working {
  readonly baseAttack: number;
  readonly attack: number;
  /** The share of the attack that came on foot. */
  readonly onFoot: number;
  readonly baseDefence: number;
  readonly levelsCancelled: number;
  readonly stadiumBonus: number;
  readonly defence: number;
  /** The share of each side that lost its voice. */
  readonly attackersLose: number;
  readonly defendersLose: number;
  readonly winner: "attackers" | "defenders";
}

export interface Contest<Attacker, Defender> {
  readonly working: Working;
  readonly attackers: readonly (Attacker & Fate)[];
  readonly defenders: readonly (Defender & Fate)[];
}

function weigh({ attackers, defenders, stadium }: Stands<Party, Party>): Working {
  const visitors = together(attackers.map(({ troops }) => troops));
  const locals = together(defenders.map(({ troops }) => troops));
  const baseAttack = attackOf(visitors);
  const attack = sumBy(attackers, ({ troops, bonus }) => attackOf(troops) * (1 + bonus));
  const footAttack = total(visitors, (supporter) => (supporter.moves === "foot" ? supporter.attack : 0));
  const onFoot = baseAttack === 0 ? 1 : footAttack / baseAttack;
  const baseDefence = total(locals, ({ defence }) => defence.foot * onFoot + defence.wheels * (1 - onFoot));
  const levelsCancelled = Math.min(stadium, Math.floor(visitors.brassBand / BANDS_TO_CANCEL_A_LEVEL));
  const stadiumBonus = (stadium - levelsCancelled) * STADIUM_BONUS_A_LEVEL;
  const defence = (baseDefence + BASE_DEFENCE) * (1 + stadiumBonus);

  // A dead heat goes to those who were there first.
  const winner = attack > defence ? "attackers" : "defenders";
  const x = (Math.min(attack, defence) / Math.max(attack, defence)) ** LOSS_EXPONENT;
  const [stronger, weaker] = [x / (1 + x), 1 / (1 + x)];
  const [attackersLose, defendersLose] = winner === "attackers" ? [stronger, weaker] : [weaker, stronger];
  const figures = { baseAttack, attack, onFoot, baseDefence, levelsCancelled, stadiumBonus, defence };
  return { ...figures, attackersLose, defendersLose, winner };
}

type Losses = Omit<Fate, "points">;

/** Each kind is rounded once for the whole side, so coming in many small parties spares nobody. */
function shareOf(groups: readonly Troops[], share: number): (index: number) => Troops {
  const all = together(groups);
  return (index) =>
    troopsFrom((kind) => {
      const counts = groups.map((troops) => troops[kind]);
      return apportion(Math.round(all[kind] * share), counts)[index] ?? 0;
    });
}

function suffer<One extends Party>(parties: readonly One[], share: number, won: boolean): (One & Losses)[] {
  const brought = parties.map(({ troops }) => troops);
  const silencedOf = shareOf(brought, share);
  const struck = parties.map((party, index) => ({ party, silenced: silencedOf(index) }));
  const silenced = struck.map((one) => one.silenced);
  const hoarseOf = shareOf(silenced, won ? VOICES_REGAINED.stronger : VOICES_REGAINED.weaker);
  return struck.map(({ party, silenced: lost }, index) => {
    const hoarse = hoarseOf(index);
    return { ...party, left: without(party.troops, lost), hoarse, gone: without(lost, hoarse) };
  });
}

export const battlePoints = (beaten: Troops): number => worthOf(beaten) / COST_A_BATTLE_POINT;

function reward<One extends Party & Losses>(parties: readonly One[], rivals: readonly Losses[]): (One & Fate)[] {
  const brought = parties.map(({ troops }) => worthOf(troops));
  const points = apportion(battlePoints(together(rivals.map(({ gone }) => gone))), brought);
  return parties.map((party, index) => ({ ...party, points: points[index] ?? 0 }));
}

/** The contest in the stands. There is no luck in it, so the calculator is exact. */
export function contest<Attacker extends Party, Defender extends Party>(
  stands: Stands<Attacker, Defender>,
): Contest<Attacker, Defender> {
  const working = weigh(stands);
  const attackers = suffer(stands.attackers, working.attackersLose, working.winner === "attackers");
  const defenders = suffer(stands.defenders, working.defendersLose, working.winner === "defenders");
  return { working, attackers: reward(attackers, defenders), defenders: reward(defenders, attackers) };
}

/** Leaving one Regular in the stands must not pass a gift off as a fight. */
export function isUndefended({ attackers, defenders }: Record<"attackers" | "defenders", readonly Party[]>): boolean {
  const worth = (side: readonly Party[]): number => worthOf(together(side.map(({ troops }) => troops)));
  return worth(defenders) <= worth(attackers) * TOKEN_DEFENCE;
}
