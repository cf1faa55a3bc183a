/** Text as part of a LIKE pattern, in which % and _ would be wildcards. */
export const likeLiteral = (text: string): string => text.replace(/[\\%_]/g, "\\$&");
