import { MAX_MEMBERS } from "@/lib/alliances/rules/balance";
import type { ProposalKind, Stance } from "@/lib/alliances/rules/diplomacy";
import { HOUR } from "@/lib/platform/rules/time";
import { JOINS_UP_TO, MOST_COMPUTER_MEMBERS, MOST_PEOPLE_IN_A_HOUSE, PROUD_OF, WAR_LASTS } from "./balance";
import type { House } from "./houses";

/** `reason` picks the words of the notice, and `figure` goes into them. */
export interface Answer {
  readonly yes: boolean;
  readonly reason: string;
  readonly figure?: number;
}

const yes = (reason: string): Answer => ({ yes: true, reason });
export const no = (reason: string, figure?: number): Answer => ({ yes: false, reason, figure });

/** What they hold against whoever asks. */
export interface Name {
  /** It has cheated a computer club at the market, or has a bad name there. */
  readonly isCheat: boolean;
  /** It has lately sent supporters against them. */
  readonly hasAttacked: boolean;
}

const objectionTo = ({ isCheat, hasAttacked }: Name): Answer | undefined =>
  hasAttacked ? no("grudge") : isCheat ? no("cheat") : undefined;

interface Application extends Name {
  readonly population: number;
  readonly members: number;
  readonly people: number;
}

export function answerApplication(house: House, application: Application): Answer {
  const { population, members, people } = application;
  if (house === "rival") return no("rival");
  if (members >= MAX_MEMBERS || people >= MOST_PEOPLE_IN_A_HOUSE) return no("full");
  const isTooSmall = house === "proud" && population < PROUD_OF.population;
  return objectionTo(application) ?? (isTooSmall ? no("small", PROUD_OF.population) : yes("welcome"));
}

interface Invitation extends Name {
  readonly isInAlliance: boolean;
  readonly population: number;
  readonly largestPerson: number;
  readonly computerMembers: number;
}

export function answerInvitation(invitation: Invitation): Answer {
  const { isInAlliance, population, largestPerson, computerMembers } = invitation;
  if (isInAlliance) return no("loyal");
  if (computerMembers >= MOST_COMPUTER_MEMBERS) return no("crowded", MOST_COMPUTER_MEMBERS);
  const isTooGrand = population > Math.max(JOINS_UP_TO.population, largestPerson * JOINS_UP_TO.times);
  return (
    objectionTo(invitation) ?? (isTooGrand ? no("grand", Math.ceil(population / JOINS_UP_TO.times)) : yes("joins"))
  );
}

interface Proposal extends Name {
  readonly kind: ProposalKind;
  readonly stance: Stance;
  /** How long the war has lasted, if there is one. */
  readonly warFor: number | undefined;
  readonly population: number;
}

export function answerProposal(house: House, proposal: Proposal): Answer {
  const { kind, stance, warFor, population } = proposal;
  if (house === "rival" && kind !== "peace") return no("rival");
  const warLeft = warFor === undefined ? 0 : WAR_LASTS[house === "rival" ? house : "usual"] - warFor;
  if (warLeft > 0) return no("tooSoon", Math.ceil(warLeft / HOUR));
  if (kind === "peace") return yes("peace");
  const least = house === "proud" ? PROUD_OF.population * PROUD_OF.timesForTreaty : 0;
  const isHasty = kind === "ally" && house !== "open" && stance !== "pact" && stance !== "ally";
  return objectionTo(proposal) ?? (population < least ? no("small", least) : isHasty ? no("pactFirst") : yes("signed"));
}
