import { z } from "zod";
import { anyone, defineQuery } from "@/lib/platform";
import { tokenInput } from "../inputs";
import { purposeOf } from "../links";

export const link = defineQuery({
  name: "account.link",
  summary: "What a one-time link is still good for, if anything",
  access: anyone,
  input: z.object({ token: tokenInput }),
  run: async (reader, _visitor, { token }) => ({ purpose: await purposeOf(reader, token) }),
});
