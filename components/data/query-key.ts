import type { QueryInput, QueryName } from "@/lib/game/types";

export function queryKey<Name extends QueryName>(name: Name, input?: QueryInput<Name>): readonly [Name, object] {
  return [name, input ?? {}];
}
