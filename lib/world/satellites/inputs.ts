import { lineInput } from "@/lib/platform";
import { NAME_LENGTH } from "../rules/satellites/balance";

export const nameInput = lineInput(NAME_LENGTH);
