import { liftBar } from "./bars";
import { accuse } from "./commands/accuse";
import { appointJudge } from "./commands/appoint-judge";
import { payDebt } from "./commands/pay-debt";
import { plead } from "./commands/plead";
import { rule } from "./commands/rule";
import { setLaw } from "./commands/set-law";
import { shame } from "./commands/shame";
import { lapseCase } from "./jobs/lapse-case";
import { proclaim } from "./jobs/proclaim";
import { sendBailiff } from "./jobs/send-bailiff";
import { cases } from "./queries/cases";
import { tradeLaw } from "./queries/law";

export { lawHandlers } from "./upheavals";

export const lawCommands = [setLaw, appointJudge, shame, accuse, plead, rule, payDebt] as const;
export const lawQueries = [tradeLaw, cases] as const;
export const lawJobs = [proclaim, lapseCase, sendBailiff, liftBar] as const;
