// The rules of alliances said a second time, with their own figures and none of the game's code.

const HOUR = 3_600_000;
const RANKS = ["jarl", "thane", "hirdman", "karl"];
const RANK_CAPS = { thane: 3, hirdman: 10, karl: 46 };
const TREATY_CAPS = { ally: 3, pact: 5 };

interface Club {
  alliance?: string;
  role?: string;
  joinedAt: number;
  mayJoinAt: number;
  mayFoundAt: number;
}

interface Pair {
  treaty?: string;
  treatyEndsAt: number;
  allyNoticeAt: number;
  warAt: number;
}

const keyOf = (one: unknown, other: unknown) => [one, other].sort().join();
const above = (one?: string, other?: string) => RANKS.indexOf(one) < RANKS.indexOf(other);

/** Each action gives the code of its refusal, or changes the model and gives "ok". Clubs are known by number. */
export class AllianceModel {
  now = 0;
  readonly clubs: Club[];
  private readonly pairs = new Map<string, Pair>();
  private readonly truces = new Map<string, number>();

  constructor(count: number) {
    this.clubs = Array.from({ length: count }, () => ({ joinedAt: 0, mayJoinAt: 0, mayFoundAt: 0 }));
  }

  get alliances() {
    return [...new Set(this.clubs.flatMap(({ alliance }) => alliance ?? []))];
  }

  /** The most senior first. */
  membersOf(alliance?: string) {
    const seniority = (club: number) => RANKS.indexOf(this.clubs[club].role) * 1e12 + this.clubs[club].joinedAt;
    const members = [...this.clubs.keys()].filter((club) => this.clubs[club].alliance === alliance);
    return members.sort((one, other) => seniority(one) - seniority(other));
  }

  /** The next moment at which time alone changes something. */
  get nextDeadline() {
    const moments = [
      ...this.clubs.flatMap(({ mayJoinAt, mayFoundAt }) => [mayJoinAt, mayFoundAt]),
      ...[...this.pairs.values()].flatMap(({ treatyEndsAt, warAt }) => [treatyEndsAt, warAt, warAt + 336 * HOUR]),
      ...this.truces.values(),
    ];
    return Math.min(this.now + 100 * HOUR, ...moments.filter((moment) => moment > this.now));
  }

  private pair(one?: string, other?: string) {
    const key = keyOf(one, other);
    const pair = this.pairs.get(key) ?? { treatyEndsAt: Infinity, allyNoticeAt: -Infinity, warAt: Infinity };
    if (pair.treatyEndsAt <= this.now) Object.assign(pair, { treaty: undefined, treatyEndsAt: Infinity });
    if (pair.warAt + 336 * HOUR <= this.now) pair.warAt = Infinity;
    this.pairs.set(key, pair);
    return pair;
  }

  stance(one?: string, other?: string) {
    if (!one || !other) return "neutral";
    const { treaty, warAt } = this.pair(one, other);
    return one === other ? "ally" : (treaty ?? (warAt <= this.now ? "enemy" : "neutral"));
  }

  haveHadTreaty(one: string, other: string) {
    const { treaty, allyNoticeAt } = this.pair(one, other);
    return treaty !== undefined || allyNoticeAt > -Infinity;
  }

  wereAlliesLately(one: string, other: string) {
    return this.pair(one, other).allyNoticeAt + 48 * HOUR > this.now;
  }

  footing(one: number, other: number) {
    const stance = one === other ? "ally" : this.stance(this.clubs[one].alliance, this.clubs[other].alliance);
    const truce = (this.truces.get(keyOf(one, other)) ?? 0) > this.now;
    return { attack: !truce && (stance === "neutral" || stance === "enemy"), reinforce: stance === "ally" };
  }

  mayFound(club: number) {
    if (this.clubs[club].alliance) return "alreadyMember";
    return this.now < this.clubs[club].mayFoundAt ? "cooldown" : "ok";
  }

  seat(club: number, alliance: string, role: string) {
    Object.assign(this.clubs[club], { alliance, role, joinedAt: this.now });
    return "ok";
  }

  private isFull(alliance: string, role: string) {
    return this.clubs.filter((club) => club.alliance === alliance && club.role === role).length >= RANK_CAPS[role];
  }

  join(club: number, alliance: string, role: string) {
    if (this.isFull(alliance, role)) return "rankFull";
    return this.now < this.clubs[club].mayJoinAt ? "cooldown" : this.seat(club, alliance, role);
  }

  setRole(actor: number, club: number, role: string) {
    const [by, member] = [this.clubs[actor], this.clubs[club]];
    if (above("thane", by.role)) return "rankTooLow";
    if (!above(by.role, member.role) || !above(by.role, role)) return "notYoursToGrant";
    if (member.role !== role && this.isFull(by.alliance, role)) return "rankFull";
    member.role = role;
    return "ok";
  }

  private putOut(leavers: number[]) {
    for (const leaver of leavers) {
      for (const [other, { alliance }] of this.clubs.entries()) {
        const hours = { ally: 48, pact: 12 }[this.stance(this.clubs[leaver].alliance, alliance)] ?? 0;
        const key = keyOf(leaver, other);
        this.truces.set(key, Math.max(this.truces.get(key) ?? 0, this.now + hours * HOUR));
      }
    }
    for (const leaver of leavers) Object.assign(this.clubs[leaver], { alliance: undefined, role: undefined });
    return "ok";
  }

  expel(actor: number, club: number) {
    if (this.clubs[actor].role === "karl") return "rankTooLow";
    return above(this.clubs[actor].role, this.clubs[club].role) ? this.putOut([club]) : "notBelowYou";
  }

  leave(club: number) {
    const { alliance } = this.clubs[club];
    if (this.membersOf(alliance).length === 1) return this.dissolve(club);
    this.putOut([club]);
    Object.assign(this.clubs[club], { mayJoinAt: this.now + 24 * HOUR, mayFoundAt: this.now + 24 * HOUR });
    this.clubs[this.membersOf(alliance)[0]].role = "jarl";
    return "ok";
  }

  dissolve(club: number) {
    if (this.clubs[club].role !== "jarl") return "rankTooLow";
    Object.assign(this.clubs[club], { mayJoinAt: this.now + 24 * HOUR, mayFoundAt: this.now + 48 * HOUR });
    return this.putOut(this.membersOf(this.clubs[club].alliance));
  }

  /** Diplomacy between the actor's alliance and another, if the actor may. */
  private deal(actor: number, them: string, act: (pair: Pair, us: string) => string) {
    const { alliance: us, role } = this.clubs[actor];
    if (above("thane", role)) return "rankTooLow";
    return us === them ? "ownAlliance" : act(this.pair(us, them), us);
  }

  agree(actor: number, them: string, kind: string) {
    return this.deal(actor, them, (pair, us) => {
      if (kind === "peace" && pair.warAt === Infinity) return "notAtWar";
      if (pair.treaty === kind && pair.treatyEndsAt === Infinity) return "alreadyAgreed";
      const others = this.alliances.filter((other) => other !== us && other !== them);
      const held = (side: string) => others.filter((other) => this.stance(side, other) === kind).length;
      if (Math.max(held(us), held(them)) >= TREATY_CAPS[kind]) return "atLimit";
      pair.warAt = Infinity;
      if (kind === "peace") return "ok";
      if (pair.treaty === "ally" && pair.treatyEndsAt === Infinity) pair.allyNoticeAt = this.now;
      Object.assign(pair, { treaty: kind, treatyEndsAt: Infinity });
      return "ok";
    });
  }

  giveNotice(actor: number, them: string) {
    return this.deal(actor, them, (pair) => {
      if (!pair.treaty) return "noTreaty";
      if (pair.treatyEndsAt !== Infinity) return "alreadyUnderNotice";
      if (pair.treaty === "ally") pair.allyNoticeAt = this.now;
      pair.treatyEndsAt = Math.max(this.now + 12 * HOUR, pair.allyNoticeAt + 24 * HOUR);
      return "ok";
    });
  }

  declareWar(actor: number, them: string) {
    return this.deal(actor, them, (pair) => {
      if (pair.warAt !== Infinity) return "alreadyAtWar";
      if (pair.treaty && pair.treatyEndsAt === Infinity) {
        if (pair.treaty === "ally") pair.allyNoticeAt = this.now;
        pair.treatyEndsAt = Math.max(this.now + 12 * HOUR, pair.allyNoticeAt + 48 * HOUR);
      }
      pair.warAt = Math.max(pair.treaty ? pair.treatyEndsAt : this.now, pair.allyNoticeAt + 48 * HOUR);
      return "ok";
    });
  }

  /** When each of an alliance's notices runs out, and each of its wars begins. */
  clocks(us: string, them: string) {
    const { treatyEndsAt, warAt } = this.pair(us, them);
    return { treatyEndsAt, warAt };
  }
}
