export { createAccount } from "./commands/create";
export { identify, readSession } from "./identify";
export { checkCredentials } from "./sign-in";
export { asModerator, asOperator } from "./access";
export { accountClosing, accountSubject, setLock, setRole } from "./standing";
