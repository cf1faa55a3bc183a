export { createAccount } from "./commands/create";
export { identify, readSession } from "./identify";
export { checkCredentials } from "./sign-in";
