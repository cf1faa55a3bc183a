import { randomBytes } from "node:crypto";
import { accountSubject } from "@/lib/accounts";
import { clubIdFor, clubSubject } from "@/lib/clubs";
import { DESK, HOUSEHOLDS } from "@/lib/fair-play";
import type { Db, Subject } from "@/lib/platform";

export interface Target {
  readonly accountId: string;
  readonly clubId: string | undefined;
  readonly name: string;
  readonly isOperator: boolean;
}

/** Those of the accounts that still exist. */
export async function loadTargets(db: Db, accountIds: readonly string[]): Promise<Target[]> {
  const accounts = await db.account.findMany({
    where: { id: { in: [...accountIds] } },
    select: { id: true, name: true, role: true, club: { select: { id: true, name: true } } },
    orderBy: { id: "asc" },
  });
  return accounts.map(({ id, name, role, club }) => ({
    accountId: id,
    clubId: club?.id,
    name: club?.name ?? name,
    isOperator: role === "operator",
  }));
}

export const subjectsFor = (accountIds: readonly string[]): Subject[] => [
  DESK,
  HOUSEHOLDS,
  ...accountIds.flatMap((id) => [accountSubject(id), clubSubject(clubIdFor(id))]),
];

/** The id begins with the account's, so that a command about the ruling knows what to lock. */
export const newRulingId = (accountId = "case"): string => `${accountId}_${randomBytes(8).toString("hex")}`;

export const rulingSubjects = (_actor: unknown, { rulingId }: { rulingId: string }): Subject[] =>
  subjectsFor([rulingId.replace(/_[^_]*$/, "")]);
