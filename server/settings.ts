import { readConfig, type Config } from "@/lib/platform/config";
import { messageOf, PlainError } from "./plain-error";

export const PARTS = ["web", "sidecar", "worker"] as const;
export type Part = (typeof PARTS)[number];

export function readSettings(): Config {
  try {
    return readConfig(process.env);
  } catch (error) {
    throw new PlainError(messageOf(error));
  }
}
