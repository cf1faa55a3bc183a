import { truceTerms } from "./queries/terms";

export const truceQueries = [truceTerms] as const;
