import { asOperator } from "@/lib/accounts";
import { defineQuery, nothing } from "@/lib/platform";
import { censusOf } from "../census";

export const worldLife = defineQuery({
  name: "operator.worldLife",
  summary: "The world's day and phase, its figures about people against their targets, and its largest bloc",
  access: asOperator,
  input: nothing,
  async run(reader) {
    const { life, countedAt } = await censusOf(reader, ["life"]);
    return { ...life, countedAt };
  },
});
