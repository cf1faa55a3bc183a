import { BOARD_NAMES, type BoardName } from "@/lib/rankings/rules/boards";

export interface Place {
  readonly board: BoardName;
  readonly page: number;
}

/** What an address asks for. Anything that it gets wrong falls to the first page of the first ranking. */
export function placeIn({ board, page }: Record<string, unknown>): Place {
  return {
    board: BOARD_NAMES.find((name) => name === board) ?? BOARD_NAMES[0],
    page: /^[1-9]\d{0,4}$/.test(String(page)) ? Number(page) : 1,
  };
}

export const addressOf = ({ board, page }: Place): string => `/world/rankings?board=${board}&page=${page}`;
