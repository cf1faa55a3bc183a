import type { Good } from "@/lib/ground/rules/stock";
import { GOODS } from "@/lib/platform/rules/resources";
import { cellChance, type Cell } from "../map/cells";

const SALT = 41;

/** The own good of a satellite founded on a cell. Anyone can see it first, so choosing the cell is choosing the good. */
export const goodAt = ({ x, y }: Cell): Good => GOODS[Math.floor(cellChance(x, y, SALT) * GOODS.length)] ?? "corn";
