import { DAY, HOUR, MINUTE, SECOND } from "@/lib/platform/rules/time";

/** The pause between one move by a table's computer traders and their next. */
export const TRADER_PAUSE = { min: 0.9 * SECOND, max: 1.7 * SECOND } as const;
/** How long an offer lies on the table before a computer trader answers it, so that people can read it too. */
export const TRADER_READING_TIME = 1.2 * SECOND;
/** A computer trader offers this many of its own for as many of the other's. */
export const TRADER_OFFER_SIZE = 2;

/** An opportunist always snatches this many tokens or more. With fewer it minds what it may cost. */
export const IRRESISTIBLE_TOKENS = 4;
export const SNATCH_CHANCE = { nature: 0.35, forced: 0.45, shame: 0.15, judge: 0.1 } as const;
/** A fair judge suspends a club for its second snatch at the table. */
export const SUSPENDED_AT_SNATCHES = 2;

// The market

/** World time between one round of handshakes offered to a club and the next. */
export const HANDSHAKES_EVERY = 8 * HOUR;
/** How many of a club's own good they ask for one of another. */
export const HANDSHAKE_RATE = { good: 1.2, trusted: 1.1 } as const;
/** A handshake is worth this many hours of the club's production, which bounds what a snatch can gain. */
export const HANDSHAKE_HOURS = 0.5;
/** They take a good name's even offers up to this many hours of its production, within this much world time. */
export const APPETITE = { hours: 2, within: DAY } as const;
/** Real time. People get the first go at an offer to everyone. */
export const ANSWER_AFTER = { addressed: 5 * SECOND, public: 2 * MINUTE } as const;
/** Real time. An answer later than this was due while the server was off. */
export const ANSWER_GRACE = MINUTE;

// Turns. Times from here on are world time unless they say otherwise.

/** A turn comes this share earlier or later than `COMPUTER_TURN_HOURS` says, so that nobody can set a clock by it. */
export const TURN_JITTER = 0.25;
/** Real time. However fast the world, all the computer clubs together take about one turn in this long. */
export const LEAST_BETWEEN_TURNS = 2 * SECOND;
/** A computer club raises its Clubhouse to this level, and one more for every so many days of the world's age. */
export const CLUBHOUSE_AT_FIRST = 2;
export const DAYS_A_LEVEL = { ambitious: 3, steady: 6, sleepy: 12 } as const;
/** How many levels behind its earners a club lets each other building fall. */
export const BUILDING_LAG = { clubhouse: 0.5, other: 2 } as const;

// Alliances

/** The share of the computer clubs that each of the world's own alliances starts with. The rest are free to invite. */
export const HOUSE_SHARE = 1 / 12;
/** With fewer computer clubs than this, the world founds no alliance. */
export const CLUBS_FOR_HOUSES = 12;
export const MOST_PEOPLE_IN_A_HOUSE = 10;
/** The proud alliance takes a club of this population, and signs with an alliance of this many times as much. */
export const PROUD_OF = { population: 300, timesForTreaty: 3 } as const;
/** A computer club joins an alliance with fewer computer clubs than this… */
export const MOST_COMPUTER_MEMBERS = 8;
/** …if its own population is within the first figure, or within so many times that of the largest person there. */
export const JOINS_UP_TO = { population: 300, times: 3 } as const;
/** How long a war must have lasted before they will hear of peace. */
export const WAR_LASTS = { usual: DAY, rival: 7 * DAY } as const;
export const GRUDGE_LASTS = 3 * DAY;

export const RIVAL = {
  /** The start of day 21. */
  warFrom: 20 * DAY,
  /** An alliance younger than this is left to find its feet. */
  sparesFor: 3 * DAY,
  /** After a war ends. */
  calm: 7 * DAY,
  /** While the rival is behind or arming, its patron gives each member this many hours of its production a turn. */
  patronHours: 6,
  /** It leaves this share of the computer clubs free for people to invite. */
  leavesFree: 0.15,
  /** People get a head start. It rests between assaults, and makes none with less than this share of the defence. */
  arena: { headStart: 2 * DAY, rests: DAY, leastOdds: 0.8 },
  /** From so long before the arena opens, each member wants Drummers who eat this share of its harvest. */
  arms: { before: 12 * DAY, harvest: 0.4 },
} as const;

// Squads. They play no careers, so their footballers improve with the ground and the world's age instead.

export const SQUAD_RATING = { first: 64, aClubhouseLevel: 0.6, aDay: 1 / 6, mostFromAge: 12 } as const;

// Supporters

/** A club keeps supporters worth this many hours of its production, and as much again for every `doublesIn`. */
export const CROWD_HOURS = { quiet: 12, even: 24, rowdy: 36, rival: 72, doublesIn: 30 * DAY } as const;
/** The share of that worth in each kind. */
export const CROWD_MIX = {
  quiet: { regulars: 0.3, stewards: 0.25, oldGuard: 0.3, minibusMob: 0.15 },
  even: { regulars: 0.4, drummers: 0.15, stewards: 0.1, oldGuard: 0.2, minibusMob: 0.15 },
  rowdy: { regulars: 0.3, drummers: 0.3, scooterCrew: 0.15, oldGuard: 0.15, minibusMob: 0.1 },
} as const;
/** They never eat more than this share of the harvest, or cost more than this share of the store in one turn. */
export const CROWD_LIMITS = { harvest: 0.5, store: 0.5 } as const;

/** The chance of each in one turn. `provoked` is at war, or with a grudge. */
export const URGE = {
  awayDay: { quiet: 0, even: 0.06, rowdy: 0.15, provoked: 0.5 },
  challenge: { quiet: 0.04, even: 0.08, rowdy: 0.15 },
  landmark: 0.1,
  satellite: 0.25,
  training: 0.3,
} as const;
/** In cells. */
export const REACH = { neighbour: 12, enemy: 60, satellite: 6 } as const;
export const TARGETS_CONSIDERED = 12;
/** The share of its defenders that a club posts at its satellite. */
export const SATELLITE_GUARD = 0.2;
/** How much louder than a landmark's or the arena's defence they like to be. */
export const SAFE_MARGIN = 1.5;
/** So many computer allies answer one attack, each with this share of those who can get there in time. */
export const HELP = { clubs: 3, share: 0.6 } as const;

/** What the computer clubs allow themselves against a person. */
export const RESTRAINT = {
  /** A club younger or smaller than this is left alone, whatever it has done. */
  beginner: { age: 4 * DAY, population: 100 },
  smallBelow: 400,
  /** Between one away day or challenge by any of them and the next. */
  respite: { small: 2 * DAY, usual: DAY, war: 8 * HOUR },
  /** The most attack that they bring, for each of its neighbours. */
  attackANeighbour: { usual: 4, war: 8 },
  /** The most that they can carry off, in hours of its production. A small club isn't challenged for more. */
  lootHours: 4,
} as const;
