import unhomoglyph from "unhomoglyph";
import { visibleCharacters } from "./rules/text";

/** Only foreign letters are mapped: the full table would also make "rn" an "m" and "10" an "lO". */
function latinLookAlike(letter: string): string {
  const twin = unhomoglyph(letter);
  return twin === "l" ? "I" : twin;
}

/** What two names share when a reader would take one for the other: case, accents, spacing and look-alikes aside. */
export function nameKey(name: string): string {
  const capitals = visibleCharacters(name.normalize("NFKD").toUpperCase());
  return visibleCharacters(capitals.replace(/\P{ASCII}/gu, latinLookAlike)).toLowerCase();
}
