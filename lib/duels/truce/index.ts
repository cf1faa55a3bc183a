export { coversOf } from "./cover";
export { noteAttack, refusalFor, requireMayAttack, shownBar, termsBetween, termsTowards } from "./guard";
export { truceTerms } from "./queries/terms";
