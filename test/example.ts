/** The plainest value that a schema allows. */
export function example(schema) {
  const [variant] = schema.anyOf ?? schema.oneOf ?? schema.allOf ?? [];
  if (variant) return example(variant);
  if (schema.enum || "const" in schema) return schema.enum?.[0] ?? schema.const;
  const fields = Object.entries(schema.properties ?? {});
  if (schema.type === "object") return Object.fromEntries(fields.map(([name, field]) => [name, example(field)]));
  if (schema.type === "array") {
    return (schema.prefixItems ?? Array(schema.minItems || 1).fill(schema.items)).map(example);
  }
  if (schema.type === "string") return "a".repeat(schema.minLength || 1);
  return schema.type === "boolean" ? true : Math.max(schema.minimum ?? 1, Math.min(1, schema.maximum ?? 1));
}
