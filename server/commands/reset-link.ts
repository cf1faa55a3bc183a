import { accountByEmail, makeResetLink } from "@/lib/accounts";
import { tidyEmail } from "@/lib/accounts/rules/credentials";
import { reader } from "@/lib/platform/context";
import { publicAddress } from "../port/address";
import type { Run } from "./command";
import { inWorld } from "./in-world";

export const resetLink: Run = (shutdown, [email = ""]) =>
  inWorld(shutdown, async (runtime) => {
    const { id } = await accountByEmail(runtime.db, tidyEmail(email));
    return publicAddress(runtime.config) + (await makeResetLink(reader(runtime), id));
  });
