import { playerOf, withdrawn, withPlayer, type Change } from "./outcome";
import type { Grievance, Offer, Player, Table } from "./state";
import { added, countOf, covers, deliverable, exchanged, NO_TOKENS, type Tokens } from "./tokens";

type Holder = Pick<Player, "id" | "tokens">;

/** What would really change hands if the offer were accepted now. */
export function wouldArrive(
  players: readonly Holder[],
  offer: Omit<Offer, "id" | "madeAt">,
): { delivered: Tokens; returned: Tokens } {
  return {
    delivered: deliverable(offer.offering, playerOf(players, offer.offererId).tokens),
    returned: deliverable(offer.requesting, playerOf(players, offer.targetId).tokens),
  };
}

/** One club's part in a deal. */
interface Side {
  readonly clubId: string;
  readonly partnerId: string;
  readonly owed: Tokens;
  readonly given: Tokens;
  readonly received: Tokens;
  readonly isSnatch: boolean;
}

export const isBetween =
  (victimId: string, culpritId: string) =>
  (grievance: Grievance): boolean =>
    grievance.victimId === victimId && grievance.culpritId === culpritId;

function withGrievance(table: Table, { clubId, partnerId, given, received, isSnatch }: Side): Table {
  const earlier = table.grievances.find(isBetween(partnerId, clubId));
  const grievance: Grievance = {
    victimId: partnerId,
    culpritId: clubId,
    snatches: (earlier?.snatches ?? 0) + Number(isSnatch),
    lost: added(earlier?.lost ?? NO_TOKENS, received),
    received: (earlier?.received ?? 0) + countOf(given),
    status: "open",
    restored: NO_TOKENS,
  };
  return { ...table, grievances: [...table.grievances.filter((other) => other !== earlier), grievance] };
}

/** A club wrongs its partner by taking something and giving less than it owed. Paying in full makes amends. */
function played(table: Table, side: Side, isTrade: boolean): Table {
  const { clubId, partnerId, owed, given, received, isSnatch } = side;
  const player = playerOf(table.players, clubId);
  const isWrong = !covers(given, owed) && countOf(received) > 0;
  const makesAmends = countOf(owed) > 0 && covers(given, owed);
  const others = player.wronged.filter((id) => id !== partnerId);
  const dealt = withPlayer(table, clubId, {
    tokens: exchanged(player.tokens, given, received),
    trades: player.trades + Number(isTrade),
    snatches: player.snatches + Number(isSnatch),
    isKnownSnatcher: player.isKnownSnatcher || isSnatch,
    wronged: isWrong ? [...others, partnerId] : makesAmends ? others : player.wronged,
  });
  return isWrong ? withGrievance(dealt, side) : dealt;
}

/** Moves the tokens of an offer. A target that was forced promised nothing, so it can't be short. */
export function settle(table: Table, open: Offer, how: "accepted" | "snatched" | "forced"): Change {
  const { offererId, targetId } = open;
  const [isSnatch, isForced] = [how === "snatched", how === "forced"];
  const { delivered, returned: payable } = wouldArrive(table.players, open);
  const returned = isSnatch ? NO_TOKENS : payable;
  const asked = isForced ? NO_TOKENS : open.requesting;
  const sides: Side[] = [
    {
      clubId: offererId,
      partnerId: targetId,
      owed: open.offering,
      given: delivered,
      received: returned,
      isSnatch: false,
    },
    { clubId: targetId, partnerId: offererId, owed: asked, given: returned, received: delivered, isSnatch },
  ];
  const status = isSnatch ? "snatched" : "accepted";
  const settled = sides.reduce((before, side) => played(before, side, !isSnatch), table);
  return {
    table: withdrawn(settled, [open], status).table,
    closed: [{ ...open, status, delivered, returned, ...(isForced && { isForced }) }],
  };
}
