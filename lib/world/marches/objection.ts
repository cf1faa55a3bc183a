import { coversOf, refusalFor, termsBetween } from "@/lib/duels";
import { covers } from "@/lib/duels/rules/truce/bars";
import { refuse, type Reader } from "@/lib/platform";
import type { GameError } from "@/lib/platform/errors";
import type { WorldInstant } from "@/lib/platform/rules/time";
import { footingBetween } from "@/lib/alliances";
import { defenderOf, siteRefusal, type SiteApproach } from "../map/entry";

export interface Approach extends SiteApproach {
  /** Given on arrival. */
  readonly departedAt?: WorldInstant;
}

interface Verdict {
  readonly refusal: GameError | null;
  /** The share added to the attack in the stands. */
  readonly bonus: number;
}

/** A club that is on holiday or frozen neither sends nor takes in anyone. */
export async function absenceRefusal(reader: Reader, clubId: string, hostId = clubId): Promise<GameError | null> {
  const cover = await coversOf(reader, [clubId, hostId]);
  const [own, theirs] = [cover.get(clubId), cover.get(hostId)];
  if (covers(own?.frozen, reader.worldNow) || covers(own?.holiday, reader.worldNow)) return refuse("march.ownClosed");
  const isClosed = covers(theirs?.frozen, reader.worldNow) || covers(theirs?.holiday, reader.worldNow);
  return isClosed ? refuse("march.hostClosed") : null;
}

async function hostRefusal(reader: Reader, { clubId, to }: Approach, hostId: string): Promise<GameError | null> {
  const { reinforce } = await footingBetween(reader, { clubId, targetId: hostId });
  if (!reinforce.allowed) return refuse("march.notAnAlly");
  const isShut = hostId !== clubId && (await reader.db.camp.count({ where: { siteId: to.id, refusesGuests: true } }));
  return isShut ? refuse("march.noGuests") : absenceRefusal(reader, clubId, hostId);
}

async function clubVerdict(reader: Reader, approach: Approach): Promise<Verdict> {
  const { clubId, to, mission, departedAt } = approach;
  if (to.clubId === null) {
    const targetId = mission === "attack" ? await defenderOf(reader.db, to) : null;
    const bonus = targetId === null ? 0 : (await footingBetween(reader, { clubId, targetId })).bonus;
    return { refusal: await absenceRefusal(reader, clubId), bonus };
  }
  if (mission === "reinforce") return { refusal: await hostRefusal(reader, approach, to.clubId), bonus: 0 };
  const attack = { clubId, targetId: to.clubId, departedAt, atHome: to.kind === "home" };
  const { bar, footing } = await termsBetween(reader, attack);
  return { refusal: bar && refusalFor(reader, bar), bonus: footing.bonus };
}

/** Whether supporters may go somewhere. The form, the departure and the arrival all ask this. */
export async function judge(reader: Reader, approach: Approach): Promise<Verdict> {
  const { refusal, bonus } = await clubVerdict(reader, approach);
  return { refusal: refusal ?? (await siteRefusal(reader, approach)), bonus };
}
