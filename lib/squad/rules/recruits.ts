import type { Random } from "@/lib/platform/rules/random";
import { attributesFrom, clampAttribute } from "./attributes";
import { CALL_UP_SIZE, MAX_REGISTERED, MAX_SQUAD, SQUAD_PLACES, STAND_IN_RATING } from "./balance";
import { draftPlayer } from "./generate-player";
import { NEW_LIFE, type SquadPlayer } from "./life";
import { restrictLineup } from "./lineup-operations";
import type { Player } from "./player";
import type { Position } from "./positions";
import { bestPosition } from "./ratings";
import { eligible, type MatchKind } from "./selection";
import { mapPlayers, type SquadState } from "./state";

interface Recruit {
  readonly rating: number;
  readonly position?: Position;
  readonly age?: number;
  readonly standIn?: boolean;
}

/** The positions in which a full squad has more men than this one. */
function vacancies(players: readonly SquadPlayer[]): Position[] {
  const open = SQUAD_PLACES.map(({ position }) => position);
  for (const { position } of players) if (open.includes(position)) open.splice(open.indexOf(position), 1);
  return open;
}

/** One of his position's usual numbers, or else the first free one after them all. */
function shirtFor(position: Position, players: readonly Player[]): number {
  const isFree = (number: number): boolean => players.every((player) => player.number !== number);
  let number = SQUAD_PLACES.find((place) => place.position === position && isFree(place.number))?.number ?? 21;
  while (!isFree(number)) number++;
  return number;
}

/** Adds a player who already exists, such as a face from a pack. */
export function takeOnTrial(state: SquadState, player: Player): SquadState {
  const trialist = { ...player, number: shirtFor(player.position, state.players), onTrial: true, life: NEW_LIFE };
  return { ...state, players: [...state.players, trialist] };
}

/** Adds a new face at the end of `players`: on trial, unless he is a stand-in. A full squad takes no trialist. */
export function welcome(
  state: SquadState,
  random: Random,
  { rating, standIn = false, ...wanted }: Recruit,
): SquadState {
  const { players, idPrefix, newcomers } = state;
  if (!standIn && players.length >= MAX_SQUAD) return state;
  const position = wanted.position ?? vacancies(players)[0] ?? random.pick(SQUAD_PLACES).position;
  const number = shirtFor(position, players);
  const id = `${idPrefix}-n${newcomers}`;
  const draft = draftPlayer(random, { id, place: { position, number }, rating, teammates: players, age: wanted.age });
  const attributes = attributesFrom((name) => clampAttribute(Math.round(draft.attributes[name])));
  const recruit = { ...draft, attributes, onTrial: !standIn, life: { ...NEW_LIFE, standIn } };
  return { ...state, players: [...players, recruit], newcomers: newcomers + 1 };
}

/** The delegate rings round until there are eleven. They are poor, registered, and gone when the week ends. */
export function withStandIns(state: SquadState, kind: MatchKind, random: Random): SquadState {
  const fit = eligible(state.players, kind);
  if (fit.length >= CALL_UP_SIZE.min) return state;
  const open = vacancies(fit);
  const hasKeeper = fit.some(({ position }) => position === "GK");
  const position = hasKeeper ? random.pick(open.filter((place) => place !== "GK")) : "GK";
  return withStandIns(welcome(state, random, { rating: STAND_IN_RATING, position, standIn: true }), kind, random);
}

export function whyNotRegister(
  state: Pick<SquadState, "players" | "signingsLeft">,
): "squadFull" | "noSigningsLeft" | undefined {
  const registered = state.players.filter(({ onTrial, life }) => !onTrial && !life.standIn);
  if (registered.length >= MAX_REGISTERED) return "squadFull";
  return state.signingsLeft === 0 ? "noSigningsLeft" : undefined;
}

export function register(state: SquadState, playerId: string): SquadState {
  const registered = mapPlayers(state, (player) => (player.id === playerId ? { ...player, onTrial: false } : player));
  return { ...registered, signingsLeft: state.signingsLeft - 1 };
}

/** The assistant registers the best trialists, for as long as the squad is short of a full one. He signs no contract. */
export function registerByAssistant(state: SquadState): SquadState {
  const trialists = state.players.filter(({ onTrial }) => onTrial);
  const [best] = trialists
    .filter(({ asks }) => asks === 0)
    .sort((one, other) => bestPosition(other).rating - bestPosition(one).rating);
  const isShort = state.players.length - trialists.length < SQUAD_PLACES.length;
  return best && isShort && !whyNotRegister(state) ? registerByAssistant(register(state, best.id)) : state;
}

/** The squad without these players, with their places in the line-up filled. At least eleven must remain. */
export function without(state: SquadState, leaves: (player: SquadPlayer) => boolean): SquadState {
  const players = state.players.filter((player) => !leaves(player));
  const picked = [...state.lineup.eleven, ...state.lineup.bench];
  if (picked.every((id) => players.some((player) => player.id === id))) return { ...state, players };
  const fit = eligible(players);
  return { ...state, players, lineup: restrictLineup(state.lineup, fit.length >= CALL_UP_SIZE.min ? fit : players) };
}
