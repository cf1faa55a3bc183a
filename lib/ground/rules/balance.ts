import type { Stock } from "@/lib/platform/rules/resources";

export const STARTING_STOCK: Stock = { gold: 1000, turkey: 500, coffee: 500, corn: 500 };
export const ENTRIES_PER_PAGE = 50;
