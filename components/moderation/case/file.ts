import type { View } from "@/lib/game/types";

export type File = View<"moderation.case">;

export interface FileProps {
  readonly file: File;
}

export const nameIn = ({ people }: File, id: string): string =>
  people.find(({ accountId }) => accountId === id)?.name ?? "";
