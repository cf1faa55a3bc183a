import type { Role, Speaker } from "./cast";
import type { Effect } from "./effects";
import type { Candidate, Moment, Situation } from "./facts";

export type Place = "office" | "bar" | "dressingRoom" | "pitch";

/** Lines that are spoken and effects that are felt on arriving. With no choices, the scene ends here. */
export interface Beat<Id extends string = string> {
  readonly say: readonly Speaker[];
  readonly effects?: readonly Effect[];
  /** The first is the one that the assistant would take. */
  readonly choices?: readonly Id[];
}

/** A choice that may go either way. */
interface Gamble<Id extends string> {
  readonly odds: number;
  readonly won: Id;
  readonly lost: Id;
}

/** The players who could take a part. */
export type Casting = (now: Situation) => readonly Candidate[];

export interface Scene<Id extends string = string> {
  /** "any" suits the board's news, which comes when it comes; "promise" is raised only by a promise falling due. */
  readonly moment: Moment | "any" | "promise";
  readonly place: Place;
  readonly when?: (now: Situation) => boolean;
  /** Each time that it could happen. It never joins another scene in the same week. Without it, the scene always comes. */
  readonly chance?: number;
  /** The least number of weeks between two showings. */
  readonly every?: number;
  /** With nobody to fill a part, there is no scene. */
  readonly roles?: Partial<Record<Role, Casting>>;
  readonly nodes: Readonly<Record<Id, Beat<NoInfer<Id>> | Gamble<NoInfer<Id>>>> & { readonly start: unknown };
}

/** Has the compiler check that every choice leads to a node of the same scene. */
export function scene<Id extends string>(definition: Scene<Id>): Scene {
  return definition;
}

export function nodeOf({ nodes }: Scene, id: string): Beat | Gamble<string> {
  const node = nodes[id];
  if (!node) throw new RangeError(`The scene has no node "${id}"`);
  return node;
}

export function beatOf(story: Scene, id: string): Beat {
  const node = nodeOf(story, id);
  if ("odds" in node) throw new RangeError(`"${id}" is a gamble, which nobody stops at`);
  return node;
}
