import { z } from "zod";
import { notify } from "@/lib/inbox";
import { idInput, missing, refuse, type Context, type Subject } from "@/lib/platform";
import type { Messages } from "@/messages";
import { allianceSubject, type ActingMember } from "../access";
import { writeLog } from "../log";
import { loadRoster, memberIds, officerIds, refreshAlliance, type Roster } from "../roster";
import { TREATY_CAPS } from "../rules/balance";
import type { ProposalKind, Treaty } from "../rules/diplomacy";
import { loadTies, pairOf, stancesOf, withStance, type StoredTie } from "./ties";

/** Two alliances, and all that stands between them. */
export interface Talks {
  readonly us: Roster;
  readonly them: Roster;
  readonly ties: readonly StoredTie[];
}

export const counterpartInput = z.object({ allianceId: idInput.describe("The other alliance") });

/** Both are locked, so that a limit holds for each however many others are signing with it. */
export function bothAlliances(officer: ActingMember, other: { allianceId: string }): Subject[] {
  return [allianceSubject(officer.allianceId), allianceSubject(other.allianceId)];
}

export async function openTalks({ db }: Context, ourId: string, theirId: string): Promise<Talks> {
  if (ourId === theirId) throw refuse("diplomacy.ownAlliance");
  const [us, them] = [await loadRoster(db, ourId), await loadRoster(db, theirId)];
  return { us, them, ties: await loadTies(db, pairOf(ourId, theirId)) };
}

export function between(oneId: string, otherId: string): { OR: { fromId: string; toId: string }[] } {
  return {
    OR: [
      { fromId: oneId, toId: otherId },
      { fromId: otherId, toId: oneId },
    ],
  };
}

/** Takes a proposal off the table, whatever its answer. */
export async function closeProposal({ db }: Context, fromId: string, toId: string): Promise<ProposalKind> {
  const proposal = await db.allianceProposal.findFirst({ where: { fromId, toId } });
  if (!proposal) throw missing("diplomacy.unknownProposal");
  await db.allianceProposal.deleteMany({ where: { fromId, toId } });
  return proposal.kind;
}

/** A treaty that renews one with the same partner takes no further place. */
export async function requireTreatyRoom(context: Context, side: Roster, partner: Roster, kind: Treaty): Promise<void> {
  const others = withStance(await stancesOf(context, side.id), kind).filter((id) => id !== partner.id);
  if (others.length >= TREATY_CAPS[kind])
    throw refuse("diplomacy.atLimit", { alliance: side.name, kind, max: TREATY_CAPS[kind] });
}

/** It has a text both in the log and in the inbox. */
type Happening = keyof Messages["log"]["entries"]["diplomacy"] & keyof Messages["inbox"]["notices"];

interface Announcement {
  readonly what: Happening;
  /** The officer, who is on the side called `us`. */
  readonly by?: string;
  readonly params?: Readonly<Record<string, string | number>>;
  /** For talk that changes nothing yet: only this side's diplomats get a notice. */
  readonly onlyTo?: Roster;
}

/** Tells one side, whose texts get the other's name as `alliance`, and as `ours` whether it was their own doing. */
export async function tellSide(
  context: Context,
  side: Roster,
  otherName: string,
  ours: boolean,
  news: Announcement,
): Promise<void> {
  const { what, by, onlyTo } = news;
  const params = { ...news.params, alliance: otherName, ours: String(ours) };
  const readerIds = onlyTo ? officerIds(side, "changeDiplomacy") : memberIds(side);
  if (!onlyTo || onlyTo === side) await notify(context, readerIds, { kind: what, params, href: "/alliance/diplomacy" });
  await writeLog(context, side.id, { kind: `diplomacy.${what}`, by: ours ? by : undefined, params });
  refreshAlliance(context, memberIds(side));
}

export async function announce(context: Context, { us, them }: Talks, news: Announcement): Promise<void> {
  await tellSide(context, us, them.name, true, news);
  await tellSide(context, them, us.name, false, news);
}
