import { footingsAmong } from "@/lib/alliances";
import type { Footing } from "@/lib/alliances/rules/footing";
import { refresh, refuse, shownTime, type Context, type Reader } from "@/lib/platform";
import type { GameError } from "@/lib/platform/errors";
import { hoursAndMinutes, MINUTE, type RealInstant, type WorldInstant } from "@/lib/platform/rules/time";
import { endShield } from "../play/shield";
import { barBetween, covers, type Bar } from "../rules/truce/bars";
import { coversOf } from "./cover";

interface Question {
  readonly clubId: string;
  /** Now if not given. For a later time, the answer supposes that nobody does anything more. */
  readonly at?: WorldInstant;
  /** For supporters who are arriving: a shield raised or an alliance joined since then stops nothing. */
  readonly departedAt?: WorldInstant;
  /** False for a satellite or a landmark, which no shield covers. */
  readonly atHome?: boolean;
}

interface Attack extends Question {
  readonly targetId: string;
}

interface Terms {
  /** Null if the attack is allowed. */
  readonly bar: Bar | null;
  /** What diplomacy alone says: the stance, the bonus against an enemy, and whether they may reinforce each other. */
  readonly footing: Footing;
}

/** How many clubs stand towards many others, in a fixed number of statements. Ask the answer about any pair. */
export async function termsAmong(
  reader: Reader,
  parties: Parameters<typeof footingsAmong>[1],
): Promise<(attack: Omit<Attack, "at">) => Terms> {
  const { clubIds, targetIds, at = reader.worldNow } = parties;
  const [footingOf, cover] = await Promise.all([
    footingsAmong(reader, parties),
    coversOf(reader, [...clubIds, ...targetIds]),
  ]);
  return (attack) => {
    const { clubId, targetId, departedAt = at, atHome = true } = attack;
    const footing = footingOf(attack);
    return { footing, bar: barBetween(footing, cover.get(clubId), cover.get(targetId), { at, departedAt, atHome }) };
  };
}

/** The same for one club. */
export async function termsTowards(
  reader: Reader,
  { targetIds, at, ...question }: Question & { readonly targetIds: readonly string[] },
): Promise<(targetId: string, atHome?: boolean) => Terms> {
  const termsOf = await termsAmong(reader, { clubIds: [question.clubId], targetIds, at });
  return (targetId, atHome = question.atHome) => termsOf({ ...question, targetId, atHome });
}

export async function termsBetween(reader: Reader, { targetId, ...question }: Attack): Promise<Terms> {
  return (await termsTowards(reader, { ...question, targetIds: [targetId] }))(targetId);
}

/** A bar as a browser needs it, to count down to. */
export function shownBar(reader: Reader, bar: Bar | null): Bar<RealInstant> | null {
  return bar && { rule: bar.rule, until: shownTime(reader, bar.until) };
}

export function refusalFor(reader: Reader, bar: Bar): GameError {
  const until = shownTime(reader, bar.until);
  if (until === null) return refuse(`truce.${bar.rule}`, { ends: "no" });
  const minute = new Date(Math.ceil(until / MINUTE) * MINUTE).toISOString().slice(0, 16).replace("T", " ");
  return refuse(`truce.${bar.rule}`, { ends: "yes", until: minute, ...hoursAndMinutes(until - reader.now) });
}

/** Refuses with the rule and the time it ends. */
export async function requireMayAttack(reader: Reader, attack: Attack): Promise<Terms> {
  const terms = await termsBetween(reader, attack);
  if (terms.bar) throw refusalFor(reader, terms.bar);
  return terms;
}

/** What setting out costs the attacker: its shield, and its beginners' protection if the target is a person's club. */
export async function noteAttack(
  context: Context,
  { clubId, targetId }: { clubId: string; targetId: string },
): Promise<void> {
  const { db, worldNow } = context;
  const cover = await coversOf(context, [clubId, targetId]);
  if (covers(cover.get(clubId)?.shield, worldNow)) await endShield(context, clubId);
  if (covers(cover.get(clubId)?.beginner, worldNow) && cover.get(targetId)?.isComputer === false) {
    await db.protectionForfeit.createMany({ data: { clubId, at: worldNow }, skipDuplicates: true });
    context.tell([clubId], refresh, { queries: ["truce"] });
  }
}
