import { POINTS, TRAINING_DAYS } from "@/lib/career/rules/balance";
import { boardAfterSummer, clampConfidence, judgeWeek, NEW_BOARD, predictedPoints } from "@/lib/career/rules/board";
import { isOverBudget, staffSkills } from "@/lib/career/rules/books/budget";
import { newBooks } from "@/lib/career/rules/books/open";
import { turnMonths } from "@/lib/career/rules/books/turn";
import { kindOf, matchdayDate, OPENING_WEEK, SUMMER } from "@/lib/career/rules/calendar";
import { formOf } from "@/lib/career/rules/form";
import { divisionAfter, type Finish } from "@/lib/career/rules/pyramid";
import type { Played } from "@/lib/career/rules/results";
import { liveWeek, outingOf, type Outing } from "@/lib/career/rules/rival-life";
import { derbyRivalOf, inventRivals, type Rival } from "@/lib/career/rules/rivals";
import type { Facts, Moment } from "@/lib/career/rules/scenes/facts";
import { raise } from "@/lib/career/rules/scenes/raise";
import { NEW_STORY, type Stage } from "@/lib/career/rules/scenes/story";
import { answerAll } from "@/lib/career/rules/scenes/walk";
import { seasonSchedule, type Pairing } from "@/lib/career/rules/schedule";
import { strengthOnPaper } from "@/lib/career/rules/scouting";
import { finishFor, leagueResults, nextRound, standingOf, type Season } from "@/lib/career/rules/season";
import { namedIn } from "@/lib/career/rules/selectable";
import { sheetsFor } from "@/lib/career/rules/sheets";
import { fitForMatch, scoreOf, sheetOf } from "@/lib/career/rules/team";
import { ownSummer, rivalsAfterSummer, turnOwnWeek } from "@/lib/career/rules/turnover";
import { isRainingOn } from "@/lib/career/rules/weather";
import { playMatch } from "@/lib/match/engine";
import type { Random } from "@/lib/platform/rules/random";
import { middleOf, type Division } from "@/lib/squad/rules/balance";
import { generateFirstSquad } from "@/lib/squad/rules/generate-squad";
import { afterMatch, reactToCallUp } from "@/lib/squad/rules/matchday";
import { generalAuthority } from "@/lib/squad/rules/mood";
import { registerByAssistant } from "@/lib/squad/rules/recruits";
import { eligible } from "@/lib/squad/rules/selection";
import { newSquadState, type SquadState } from "@/lib/squad/rules/state";
import { runSession } from "@/lib/training/rules/session";
import { COACHES, type CoachName } from "./coaches";

const FIRST_SEASON = 2026;

export interface SeasonEnd {
  readonly division: Division;
  readonly position: number;
  readonly points: number;
  readonly finish: Finish;
  readonly sacked: boolean;
  readonly confidence: number;
  readonly books: Stage["books"];
  readonly squad: SquadState;
  readonly rivals: readonly Rival[];
}

/** A career with no database: the game's own rules, in the order in which Continue applies them. */
export class SimulatedCareer {
  season = FIRST_SEASON;
  matchday = OPENING_WEEK;
  private week = 0;
  private coachSince = FIRST_SEASON;
  private division: Division = "quarta";
  private board = NEW_BOARD;
  private played: Played[] = [];
  private rivals: Rival[];
  private stage: Stage;

  constructor(
    readonly clubId: string,
    private readonly coachName: CoachName,
    private readonly random: Random,
  ) {
    const squad = newSquadState(generateFirstSquad(random, clubId), clubId);
    this.rivals = inventRivals(random, this.division, { idPrefix: `${clubId}-${this.season}`, taken: [] });
    this.stage = { squad, books: newBooks(squad, this.today, random), story: NEW_STORY, confidence: 0 };
  }

  /** Plays a season and the summer after it. */
  playSeason(): SeasonEnd {
    const { clubId, division, random } = this;
    const fixtures = seasonSchedule(clubId, random.shuffle(this.rivals.map(({ id }) => id)));
    while (this.matchday < SUMMER) {
      this.playWeek(fixtures.filter(({ matchday }) => matchday === this.matchday));
      const { matchday, ties } = nextRound(this.soFar, this.matchday);
      fixtures.push(...ties);
      this.squad = turnOwnWeek(this.squad, ++this.week, division, random);
      this.turnTo(matchday);
    }
    const finish = finishFor(this.soFar, clubId);
    this.tell("seasonEnd", { finish });
    const { position, points } = standingOf(this.soFar, clubId);
    const {
      board: { isSacked: sacked, confidence },
      stage: { squad, books },
      rivals,
    } = this;
    this.spendSummer(finish);
    return { division, position, points, finish, sacked, confidence, books, squad, rivals };
  }

  private get squad(): SquadState {
    return this.stage.squad;
  }

  private set squad(squad: SquadState) {
    this.stage = { ...this.stage, squad };
  }

  private get today(): { division: Division; date: string } {
    return { division: this.division, date: matchdayDate(this.season, this.matchday) };
  }

  private get soFar(): Season {
    return { division: this.division, teamIds: [...this.rivals.map(({ id }) => id), this.clubId], played: this.played };
  }

  private turnTo(matchday: number): void {
    this.matchday = matchday;
    this.stage = { ...this.stage, ...turnMonths(this.stage, this.today, this.random) };
  }

  private playWeek(fixtures: readonly Pairing<string>[]): void {
    const { clubId, random } = this;
    const own = fixtures.find(({ home, away }) => home === clubId || away === clubId);
    const opponent = this.rivals.find(({ id }) => id === own?.home || id === own?.away);
    const facts = opponent && this.prepareFor(opponent);
    const outings = new Map(fixtures.flatMap((fixture) => this.play(fixture)));
    const outing = outings.get(clubId);
    if (opponent && outing) this.afterOwnMatch(outing, opponent, own?.home === clubId, facts);
    this.rivals = this.rivals.map((rival) => liveWeek(rival, outings.get(rival.id), random));
  }

  private prepareFor({ id, name }: Rival): Partial<Facts> {
    const { random, season, matchday } = this;
    const [kind, coach] = [kindOf(matchday), COACHES[this.board.isSacked ? "assistant" : this.coachName]];
    const opponent = { name, isDerby: id === derbyRivalOf(this.rivals.map((rival) => rival.id)) };
    this.tell(matchday === OPENING_WEEK ? "seasonStart" : "weekStart", { opponent });
    this.stage = coach.manage(this.stage);
    const staff = staffSkills(this.stage.books);
    const support = {
      staff,
      level: middleOf(this.division),
      effects: { training: 1, injuryLength: staff.injuryLength },
    };
    for (const { day, daysBeforeMatch } of TRAINING_DAYS) {
      const isRaining = isRainingOn(this.clubId, matchdayDate(season, matchday, daysBeforeMatch));
      const plan = coach.plan(this.squad, this.week)[day];
      this.squad = runSession(this.squad, plan, { day, random, isRaining, ...support }).state;
    }

    if (kind !== "friendly") this.squad = registerByAssistant(this.squad);
    this.squad = coach.pick(this.stage, kind, random);
    const called = namedIn(this.squad.lineup);
    const leftOut = eligible(this.squad.players, kind).filter((player) => !called.includes(player.id));
    const facts = { opponent, leftOutIds: kind === "friendly" ? [] : leftOut.map((player) => player.id) };
    if (kind !== "friendly") {
      this.squad = reactToCallUp(this.squad, called, kind);
      this.tell("afterCallUp", facts);
    }
    this.tell("beforeMatch", facts);
    this.squad = fitForMatch(this.squad, kind, called, random);
    return facts;
  }

  private play({ matchday, home, away }: Pairing<string>): [string, Outing][] {
    const sheetFor = (teamId: string): ReturnType<typeof sheetOf> => {
      const rival = this.rivals.find(({ id }) => id === teamId);
      if (rival) return sheetOf(rival.squad, "computer");
      return sheetOf(this.squad, this.board.isSacked ? "computer" : COACHES[this.coachName].inMatch);
    };
    const result = playMatch(String(this.random.next()), sheetsFor(this, sheetFor(home), sheetFor(away)));
    const played = { matchday, home, away, ...scoreOf(result, result.events) };
    this.played.push(played);
    return (["home", "away"] as const).map((side) => [played[side], outingOf(played, result, side)]);
  }

  private afterOwnMatch(outing: Outing, opponent: Rival, isHome: boolean, facts?: Partial<Facts>): void {
    const { kind, outcome, players, goalsFor, goalsAgainst } = outing;
    const predicted = predictedPoints(
      strengthOnPaper(this.squad),
      strengthOnPaper(opponent.squad),
      isHome,
      this.division,
    );
    const { injuryLength } = staffSkills(this.stage.books);
    const calledIds = namedIn(this.squad.lineup);
    this.squad = afterMatch(this.squad, { ...outing, calledIds, random: this.random, injuryLength });
    const { board, news } = judgeWeek(this.board, {
      match: kind === "league" ? { points: POINTS[outcome], predicted } : undefined,
      authority: generalAuthority(this.squad),
      overBudget: isOverBudget(this.stage.books),
    });
    this.board = board;
    const playedIds = players.map(({ playerId }) => playerId);
    this.tell("afterMatch", { ...facts, outcome, goalsFor, goalsAgainst, playedIds, board: news });
  }

  private tell(moment: Moment, happened: Partial<Facts>): void {
    const { week, matchday, season, random, board } = this;
    if (board.isSacked && happened.board !== "sacked") return;
    const facts: Facts = {
      week,
      matchday,
      kind: kindOf(matchday),
      date: this.today.date,
      seasonsPlayed: season - FIRST_SEASON,
      isNewCoach: this.coachSince === season,
      opponent: { name: "", isDerby: false },
      leftOutIds: [],
      playedIds: [],
      board: "calm",
      form: formOf(this.clubId, leagueResults(this.soFar)),
      ...happened,
    };
    const answered = answerAll(raise(this.stage, moment, facts, random), COACHES[this.coachName].answer, random);
    this.board = { ...board, confidence: clampConfidence(board.confidence + answered.confidence) };
    this.stage = { ...answered, confidence: 0 };
  }

  private spendSummer(finish: Finish): void {
    const { clubId, board, random } = this;
    const nextYear = ++this.season;
    this.rivals = rivalsAfterSummer(this.rivals, this.soFar, { id: clubId, name: clubId, nextYear }, random);
    this.division = divisionAfter(this.division, finish);
    this.squad = ownSummer(this.squad, this.division, board.isSacked, random).state;
    this.board = boardAfterSummer(board, finish);
    if (board.isSacked) this.coachSince = nextYear;
    this.played = [];
    this.week++;
    this.turnTo(OPENING_WEEK);
  }
}
