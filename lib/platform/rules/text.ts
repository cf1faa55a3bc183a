/** Characters as JSON Schema and PostgreSQL count them: an emoji is one, not two. */
export function characterCount(text: string): number {
  return Array.from(text).length;
}

/** A name or other single line: any run of white space becomes one space. */
export function tidyLine(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, " ").trim();
}

/** A message or description, which keeps its own spacing and line breaks. */
export function tidyProse(text: string): string {
  return text.normalize("NFC").replace(/\r\n?/g, "\n").trim();
}

// Control codes and broken pairs can't be stored; direction overrides would reorder the text around them.
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/u;

/** The first character that can't be shown as plain text, as "U+0000". */
export function unprintableCharacter(text: string): string | undefined {
  const code = UNPRINTABLE.exec(text)?.[0].codePointAt(0);
  return code === undefined ? undefined : `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Drops spacing, accents and everything else that takes no room of its own. */
export function visibleCharacters(text: string): string {
  return text.replace(/[\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]/gu, "");
}
