import { footingsAmong } from "@/lib/alliances";
import { coversOf, refusalFor, termsAmong } from "@/lib/duels";
import { covers, type Cover } from "@/lib/duels/rules/truce/bars";
import { refuse, type Reader } from "@/lib/platform";
import type { GameError } from "@/lib/platform/errors";
import type { WorldInstant } from "@/lib/platform/rules/time";
import { defenderOf, siteRefusals, type Comer, type Destination } from "../map/entry";

interface Party extends Comer {
  /** Given on arrival. */
  readonly departedAt?: WorldInstant;
}

export type Approach = Party & Destination;

interface Verdict {
  readonly refusal: GameError | null;
  /** The share added to the attack in the stands. */
  readonly bonus: number;
}

type Verdicts = (party: Party) => Verdict;

/** A club that is on holiday or frozen neither sends nor takes in anyone. */
function absenceOf({ worldNow }: Reader, own: Cover | undefined, host?: Cover): GameError | null {
  const isClosed = (cover?: Cover): boolean => covers(cover?.frozen, worldNow) || covers(cover?.holiday, worldNow);
  if (isClosed(own)) return refuse("march.ownClosed");
  return isClosed(host) ? refuse("march.hostClosed") : null;
}

export async function absenceRefusal(reader: Reader, clubId: string): Promise<GameError | null> {
  return absenceOf(reader, (await coversOf(reader, [clubId])).get(clubId));
}

async function asGuests(reader: Reader, siteId: string, hostId: string, clubIds: readonly string[]): Promise<Verdicts> {
  const [footingOf, cover, isShut] = await Promise.all([
    footingsAmong(reader, { clubIds, targetIds: [hostId] }),
    coversOf(reader, [...clubIds, hostId]),
    reader.db.camp.count({ where: { siteId, refusesGuests: true } }),
  ]);
  function refusalOf(clubId: string): GameError | null {
    if (!footingOf({ clubId, targetId: hostId }).reinforce.allowed) return refuse("march.notAnAlly");
    if (isShut && hostId !== clubId) return refuse("march.noGuests");
    return absenceOf(reader, cover.get(clubId), cover.get(hostId));
  }
  return ({ clubId }) => ({ refusal: refusalOf(clubId), bonus: 0 });
}

async function atNoClubs(reader: Reader, { to, mission }: Destination, clubIds: readonly string[]): Promise<Verdicts> {
  const targetId = mission === "attack" ? await defenderOf(reader.db, to) : null;
  const footingOf = targetId && (await footingsAmong(reader, { clubIds, targetIds: [targetId] }));
  const cover = await coversOf(reader, clubIds);
  return ({ clubId }) => ({
    refusal: absenceOf(reader, cover.get(clubId)),
    bonus: footingOf ? footingOf({ clubId, targetId }).bonus : 0,
  });
}

async function clubVerdicts(reader: Reader, destination: Destination, clubIds: readonly string[]): Promise<Verdicts> {
  const { id, kind, clubId: targetId } = destination.to;
  if (targetId === null) return atNoClubs(reader, destination, clubIds);
  if (destination.mission === "reinforce") return asGuests(reader, id, targetId, clubIds);
  const termsOf = await termsAmong(reader, { clubIds, targetIds: [targetId] });
  return ({ clubId, departedAt }) => {
    const { bar, footing } = termsOf({ clubId, targetId, departedAt, atHome: kind === "home" });
    return { refusal: bar && refusalFor(reader, bar), bonus: footing.bonus };
  };
}

/** Whether these clubs' supporters may go somewhere, in a fixed number of statements. Ask the answer about any. */
export async function judgeAll(
  reader: Reader,
  destination: Destination,
  clubIds: readonly string[],
): Promise<Verdicts> {
  const verdictOn = await clubVerdicts(reader, destination, clubIds);
  const refusalOf = await siteRefusals(reader, destination, clubIds);
  return (party) => {
    const { refusal, bonus } = verdictOn(party);
    return { refusal: refusal ?? refusalOf(party), bonus };
  };
}

/** The form, the departure and the arrival all come to this. */
export async function judge(reader: Reader, approach: Approach): Promise<Verdict> {
  return (await judgeAll(reader, approach, [approach.clubId]))(approach);
}
