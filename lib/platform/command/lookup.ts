import { missing } from "../errors";

/** The command or query of this name, or a 404. */
export function named<Operation extends { readonly name: string }>(
  operations: readonly Operation[],
  name: string,
): Operation {
  const operation = operations.find((candidate) => candidate.name === name);
  if (!operation) throw missing("common.unknownName", { name: String(name).slice(0, 80) });
  return operation;
}
