import { asOperator } from "@/lib/accounts";
import { defineQuery, nothing } from "@/lib/platform";
import { RESOURCES, type Resource } from "@/lib/platform/rules/resources";
import { DAY } from "@/lib/platform/rules/time";
import { ECONOMY_DAYS } from "../rules/limits";

interface Flow {
  readonly day: number;
  /** A source or a sink. */
  readonly account: string;
  readonly resource: Resource;
  readonly amount: number;
}

const isMade = ({ account }: Flow): boolean => account.startsWith("source:");
const total = (flows: readonly Flow[]): number => flows.reduce((sum, { amount }) => sum + amount, 0);
const balanceOf = (flows: readonly Flow[]): { made: number; destroyed: number } => ({
  made: total(flows.filter(isMade)),
  destroyed: total(flows.filter((flow) => !isMade(flow))),
});

function byAccount(flows: readonly Flow[]): { account: string; amount: number }[] {
  return [...new Set(flows.map(({ account }) => account))]
    .map((account) => ({ account, amount: total(flows.filter((flow) => flow.account === account)) }))
    .sort((a, b) => b.amount - a.amount);
}

export const economy = defineQuery({
  name: "operator.economy",
  summary: "Gold and goods made and destroyed, by day (UTC) and by source or sink",
  access: asOperator,
  input: nothing,
  async run({ db, now }) {
    const firstDay = Math.floor(now / DAY) - ECONOMY_DAYS + 1;
    const flows = await db.$queryRaw<Flow[]>`
      SELECT floor(extract(epoch FROM at) / 86400)::int AS day, account, resource, sum(amount)::float8 AS amount
      FROM "LedgerEntry", unnest(ARRAY["fromAccount", "toAccount"]) account
      WHERE at >= ${new Date(firstDay * DAY)} AND (account LIKE 'source:%' OR account LIKE 'sink:%')
      GROUP BY 1, 2, 3`;
    const held = await db.ledgerBalance.groupBy({ by: ["resource"], _sum: { amount: true } });
    const days = Array.from({ length: ECONOMY_DAYS }, (_, index) => firstDay + index);
    return {
      resources: RESOURCES.map((resource) => {
        const own = flows.filter((flow) => flow.resource === resource);
        return {
          resource,
          held: Number(held.find((row) => row.resource === resource)?._sum.amount ?? 0),
          ...balanceOf(own),
          days: days.map((day) => ({ at: day * DAY, ...balanceOf(own.filter((flow) => flow.day === day)) })),
          accounts: byAccount(own),
        };
      }),
    };
  },
});
