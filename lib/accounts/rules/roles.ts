export const ACCOUNT_ROLES = ["moderator", "operator"] as const;

export type AccountRole = (typeof ACCOUNT_ROLES)[number];
