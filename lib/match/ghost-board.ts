import { z } from "zod";
import { refuse, type Db } from "@/lib/platform";
import type { Player } from "@/lib/squad/rules/player";
import { GHOST_BOARD, playersNamedIn } from "./rules/ghost-board";
import { ghostRuleSchema, type GhostRule } from "./rules/ghost-rule";

export const rulesInput = z.object({ rules: z.array(ghostRuleSchema).max(GHOST_BOARD.mostRules) });
const storedSchema = rulesInput.extend({ version: z.literal(1) });

export async function loadGhostBoard(db: Db, clubId: string): Promise<{ rules: GhostRule[]; allowed: number }> {
  const board = await db.ghostBoard.findUnique({ where: { clubId } });
  return {
    rules: board ? storedSchema.parse(board.rules).rules : [],
    allowed: GHOST_BOARD.rules + (board?.extraRules ?? 0),
  };
}

export async function storeGhostRules(db: Db, clubId: string, rules: GhostRule[]): Promise<void> {
  const stored = { rules: { version: 1, rules } };
  await db.ghostBoard.upsert({ where: { clubId }, create: { clubId, ...stored }, update: stored });
}

/** Makes room for this many rules beyond those that every club has. */
export async function allowGhostRules(db: Db, clubId: string, extraRules: number): Promise<void> {
  const create = { clubId, extraRules, rules: { version: 1, rules: [] } };
  await db.ghostBoard.upsert({ where: { clubId }, create, update: { extraRules } });
}

export async function requireSoundBoard(
  db: Db,
  clubId: string,
  rules: readonly GhostRule[],
  squad: readonly Player[],
): Promise<void> {
  const { allowed } = await loadGhostBoard(db, clubId);
  if (rules.length > allowed) throw refuse("match.tooManyRules", { max: allowed });
  rules.forEach((rule, at) => {
    const { action } = rule;
    const number = at + 1;
    if (playersNamedIn(rule).some((id) => !squad.some((player) => player.id === id)))
      throw refuse("match.ruleNamesStranger", { number });
    const isIdle =
      action.type === "substitution"
        ? action.offId === action.onId
        : action.type === "instruction" && Object.keys(action.set).length === 0;
    if (isIdle) throw refuse("match.ruleDoesNothing", { number });
  });
}
