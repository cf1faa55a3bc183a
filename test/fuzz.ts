import type { Random } from "@/lib/platform/rules/random";

const ODD_TEXTS = [
  "  Ñandú  d’Or ",
  '\'); DROP TABLE "Club"; --',
  "<script>alert(1)</script>",
  "=1+1",
  "100%_\\",
  "{count, plural, other {#}}",
  "__proto__",
  "👨‍👩‍👧‍👦⚽",
  "\u202Eadnab",
  "line\r\nbreak",
];
/** A schema's own bound is used where it is lower. */
const MOST_ITEMS = 12;

function text(schema, random: Random): string {
  const { minLength = 0, maxLength = 64 } = schema;
  const length = random.pick([minLength, maxLength]);
  return random.chance(0.3) ? random.pick(["a", "ß", "😀"]).repeat(length) : random.pick(ODD_TEXTS);
}

/**
 * A value that a JSON schema allows, or nearly, leaning to its extremes. `known` has real values by field name, which
 * get a request past "there is no such thing".
 */
export function fuzz(schema, random: Random, known: Record<string, readonly unknown[]>, name = "") {
  const variants = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  if (variants) return fuzz(random.pick(variants), random, known, name);
  if ("const" in schema) return schema.const;
  if (schema.enum) return random.pick(schema.enum);
  if (known[name] && schema.type !== "array") return random.pick(known[name]);
  const { minimum = -(2 ** 53 - 1), maximum = 2 ** 53 - 1, minItems = 0, maxItems = MOST_ITEMS } = schema;
  switch (schema.type) {
    case "object": {
      const fields = Object.entries(schema.properties ?? {});
      const sent = fields.filter(([field]) => schema.required?.includes(field) || random.chance(0.6));
      return Object.fromEntries(sent.map(([field, inner]) => [field, fuzz(inner, random, known, field)]));
    }
    case "array": {
      const length = random.pick([minItems, Math.max(minItems, Math.min(maxItems, MOST_ITEMS))]);
      const items = schema.prefixItems ?? Array(length).fill(schema.items);
      return items.map((item) => fuzz(item, random, known, name.replace(/s$/, "")));
    }
    case "string":
      return schema.pattern ? "unknown" : text(schema, random);
    case "boolean":
      return random.chance(0.5);
    case "null":
      return null;
    default:
      return random.pick([minimum, maximum, Math.max(minimum, Math.min(maximum, random.int(0, 20)))]);
  }
}
