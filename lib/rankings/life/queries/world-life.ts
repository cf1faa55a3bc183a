import { asOperator } from "@/lib/accounts";
import { defineQuery, nothing } from "@/lib/platform";
import { measureLife } from "../measure";

export const worldLife = defineQuery({
  name: "operator.worldLife",
  summary: "The world's day and phase, its figures about people against their targets, and its largest bloc",
  access: asOperator,
  input: nothing,
  run: (reader) => measureLife(reader),
});
