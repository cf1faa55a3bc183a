export const ACCOUNT_NAME = { min: 1, max: 60 } as const;
export const PASSWORD = { min: 8, max: 200 } as const;
export const MAX_EMAIL_LENGTH = 254;
export const SESSION_DAYS = 30;
