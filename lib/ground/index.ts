import { ledger } from "./queries/ledger";
import { stock } from "./queries/stock";

export { stockNewGround } from "./store";

export const groundQueries = [stock, ledger] as const;
