export function tidyEmail(typed: string): string {
  return typed.trim().toLowerCase().normalize("NFC");
}

/** Only the shape is checked: accents, plus signs and one-word hosts are all someone's real address. */
export function isEmail(email: string): boolean {
  return /^[^\s@\p{C}<>]+@[^\s@\p{C}<>]+$/u.test(email);
}

/** Keyboards differ in how they write an accent. Spaces and case are the person's own. */
export function tidyPassword(typed: string): string {
  return typed.normalize("NFC");
}
