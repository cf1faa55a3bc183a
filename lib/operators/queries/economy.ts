import { asOperator } from "@/lib/accounts";
import { defineQuery, nothing } from "@/lib/platform";
import { sumBy } from "@/lib/platform/rules/numbers";
import { RESOURCES } from "@/lib/platform/rules/resources";
import { DAY } from "@/lib/platform/rules/time";
import { censusOf } from "../census";
import { firstDayShown } from "../flows";
import type { Flow } from "../rules/census";
import { ECONOMY_DAYS } from "../rules/limits";

const isMade = ({ account }: Flow): boolean => account.startsWith("source:");
const total = (flows: readonly Flow[]): number => sumBy(flows, ({ amount }) => amount);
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
  async run(reader) {
    const { flows, held, countedAt } = await censusOf(reader, ["flows", "held"]);
    const days = Array.from({ length: ECONOMY_DAYS }, (_, index) => firstDayShown(countedAt ?? reader.now) + index);
    return {
      countedAt,
      resources: RESOURCES.map((resource) => {
        const own = flows.filter((flow) => flow.resource === resource);
        return {
          resource,
          held: held[resource],
          ...balanceOf(own),
          days: days.map((day) => ({ at: day * DAY, ...balanceOf(own.filter((flow) => flow.day === day)) })),
          accounts: byAccount(own),
        };
      }),
    };
  },
});
