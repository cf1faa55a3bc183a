import type { Stock } from "@/lib/platform/rules/resources";

export const STARTING_STOCK: Stock = { gold: 1000, turkey: 500, coffee: 500, corn: 500 };
export const ENTRIES_PER_PAGE = 50;

export const WALKING_TIME = { grass: 1, proGrass: 1, cobbles: 0.7, dirt: 1 } as const;
export const WALKING_TIME_IN_MUD = 1.8;
