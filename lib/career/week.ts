import { careerEffects } from "@/lib/ground";
import type { Context, Db } from "@/lib/platform";
import { freshRandom } from "@/lib/platform/chance";
import { changeSquad } from "@/lib/squad";
import { middleOf } from "@/lib/squad/rules/balance";
import { registerByAssistant } from "@/lib/squad/rules/recruits";
import { holdSession } from "@/lib/training";
import type { Circumstances } from "@/lib/training/rules/session";
import { loadStaff, turnBooks } from "./books/store";
import { fileFixtures } from "./fixtures";
import { loadSeason } from "./league";
import { loadProgress, type Progress } from "./progress";
import { TRAINING_DAYS } from "./rules/balance";
import { kindOf, matchdayDate, SUMMER } from "./rules/calendar";
import { finishFor, nextRound } from "./rules/season";
import { fitForMatch } from "./rules/team";
import { turnOwnWeek } from "./rules/turnover";
import { isRainingOn } from "./rules/weather";
import { tellStories } from "./stories";
import { spendBankedWeek } from "./week-bank";

/** What the staff and the ground do for the squad. */
export async function loadSupport(db: Db, clubId: string): Promise<Required<Pick<Circumstances, "staff" | "effects">>> {
  const [staff, { training, injuryLength }] = [await loadStaff(db, clubId), await careerEffects(db, clubId)];
  return { staff, effects: { training, injuryLength: injuryLength * staff.injuryLength } };
}

/** Holds Tuesday's and Thursday's sessions, which is what uses up an unlocked week. */
export async function train(context: Context, progress: Progress): Promise<void> {
  const { db } = context;
  const { clubId, season, matchday, week, bank } = progress;
  await spendBankedWeek(context, clubId, bank);
  const support = { ...(await loadSupport(db, clubId)), level: middleOf(progress.division) };
  for (const { day, daysBeforeMatch } of TRAINING_DAYS) {
    const date = matchdayDate(season, matchday, daysBeforeMatch);
    await holdSession(context, clubId, { week, day, date, isRaining: isRainingOn(clubId, date), ...support });
  }
  await changeSquad(db, clubId, (squad) => fitForMatch(squad, kindOf(matchday), [], freshRandom()));
  await db.career.updateMany({ where: { clubId }, data: { hasTrained: true } });
  if (kindOf(matchday) === "friendly") await tellStories(context, progress, "beforeMatch");
}

export async function turnWeek(context: Context, ended: Progress): Promise<void> {
  const { db } = context;
  const { clubId, division, board } = ended;
  const season = await loadSeason(db, ended);
  const { matchday, ties } = nextRound(season, ended.matchday);
  const week = ended.week + 1;
  await fileFixtures(db, ended, ties);
  await db.career.updateMany({ where: { clubId }, data: { matchday, week, hasTrained: false } });
  await changeSquad(db, clubId, (squad) => {
    const turned = turnOwnWeek(squad, week, division, freshRandom());
    return board.isSacked ? registerByAssistant(turned) : turned;
  });
  await turnBooks(context, clubId, { division, date: matchdayDate(ended.season, matchday) });

  const begun = await loadProgress(context, clubId);
  if (matchday === SUMMER) await tellStories(context, begun, "seasonEnd", { finish: finishFor(season, clubId) });
  else if (begun.fixture) await tellStories(context, begun, "weekStart");
}
