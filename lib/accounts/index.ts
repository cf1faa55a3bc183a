import { allowLinking } from "./commands/allow-linking";
import { askForReset } from "./commands/ask-for-reset";
import { changePassword } from "./commands/change-password";
import { claimWorld } from "./commands/claim-world";
import { createAccount } from "./commands/create";
import { editAccount } from "./commands/edit";
import { resetPassword } from "./commands/reset-password";
import { signOutEverywhere } from "./commands/sign-out-everywhere";
import { unlinkProvider } from "./commands/unlink";
import { link } from "./queries/link";
import { settings } from "./queries/settings";

export { asModerator, asOperator } from "./access";
export { identify, readSession } from "./identify";
export { currentPasswordInput, emailInput } from "./inputs";
export { forgetOldLinks, makeOperatorLink, makeResetLink } from "./links";
export { confirmPassword } from "./password";
export { checkProvider } from "./providers";
export { checkCredentials } from "./sign-in";
export {
  accountByEmail,
  accountClosing,
  accountSubject,
  closeAccount,
  requireAnotherOperator,
  ROLES,
  setLock,
  setRole,
} from "./standing";
export { createAccount };

export const accountCommands = [
  createAccount,
  editAccount,
  changePassword,
  signOutEverywhere,
  askForReset,
  resetPassword,
  claimWorld,
  allowLinking,
  unlinkProvider,
] as const;
export const accountQueries = [settings, link] as const;
