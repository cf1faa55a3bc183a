import { accountByEmail, makeResetLink } from "@/lib/accounts";
import { tidyEmail } from "@/lib/accounts/rules/credentials";
import { RESET_LINK_LASTS } from "@/lib/accounts/rules/limits";
import { reader } from "@/lib/platform/context";
import { HOUR } from "@/lib/platform/rules/time";
import { publicAddress } from "../port/address";
import { inWorld } from "../stored-world";
import type { CliCommand } from "./command";

export const resetLink: CliCommand = {
  usage: "reset-link EMAIL",
  summary: "Print a one-time link that sets a new password",
  help: `Prints a link that sets a new password for the account with that e-mail address. Give it only to the account's
owner. It works once, within ${RESET_LINK_LASTS / HOUR} hours. Its address comes from PUBLIC_URL, or else HOST and PORT.
The command works while the game runs.`,
  run: (shutdown, [email = ""]) =>
    inWorld(shutdown, async (runtime) => {
      const { id } = await accountByEmail(runtime.db, tidyEmail(email));
      return publicAddress(runtime.config) + (await makeResetLink(reader(runtime), id));
    }),
};
