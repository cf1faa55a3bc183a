export { createAccount } from "./commands/create";
export { identify } from "./identify";
export { checkCredentials } from "./sign-in";
