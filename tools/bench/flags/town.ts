import type { BenefitKind } from "@/lib/fair-play/rules/benefits";
import { placeOf } from "@/lib/platform/rules/address";
import type { Dealing, Visit } from "@/lib/fair-play/rules/scoring/dossier";
import type { Random } from "@/lib/platform/rules/random";
import { DAY, HOUR, MINUTE } from "@/lib/platform/rules/time";

export const DAYS = 30;
const CARRIERS = 3;
const ACCOUNTS_PER_CARRIER_ADDRESS = 60;

export type Browser = Pick<Visit, "device" | "fingerprint">;
export type Place = Pick<Visit, "address" | "network">;
export type Setup = Browser & Place;

export interface Resident {
  readonly id: string;
  readonly kind: string;
  /** Accounts that one person runs have the same owner. */
  readonly ownerId: string;
  createdAt: number;
  householdId: string | null;
  readonly visits: Visit[];
  readonly dealings: Dealing[];
}

/** The devices, addresses and accounts of a made-up world, whose time runs from 0 to `DAYS` days. */
export class Town {
  readonly residents: Resident[] = [];
  private serial = 0;

  constructor(
    readonly random: Random,
    private readonly size: number,
  ) {}

  between(min: number, max: number): number {
    return min + this.random.next() * (max - min);
  }

  /** A few are very common and most are rare. */
  private popular(choices: number): number {
    return Math.floor(choices ** this.random.next());
  }

  phone(fingerprint?: string | null): Browser {
    const model = this.random.chance(0.4) ? `iphone${this.popular(60)}` : `android${this.popular(5000)}`;
    return { device: this.cookie(), fingerprint: fingerprint ?? model };
  }

  computer(): Browser {
    const model = this.random.chance(0.3) ? `laptop${this.popular(2000)}` : `computer${this.serial}`;
    return { device: this.cookie(), fingerprint: model };
  }

  anyBrowser(): Browser {
    return this.random.chance(0.5) ? this.phone() : this.computer();
  }

  cookie(): string {
    return `cookie${this.serial++}`;
  }

  /** Homes are packed about five to a network. */
  home(): Place {
    const [block, host] = [this.random.int(0, Math.ceil(this.size / 5)), this.random.int(1, 254)];
    const ipv6 = `2001:db8:${block.toString(16)}:${host.toString(16)}::1`;
    return placeOf(this.random.chance(0.3) ? ipv6 : `10.${block >> 8}.${block & 255}.${host}`);
  }

  /** A mobile carrier, or a VPN: each call gives one of the addresses that all its customers share. */
  carrier(): () => Place {
    const carrier = this.random.int(1, CARRIERS);
    const addresses = Math.ceil(this.size / CARRIERS / ACCOUNTS_PER_CARRIER_ADDRESS);
    return () => {
      const number = this.random.int(0, addresses);
      return placeOf(`100.${64 + carrier}.${number >> 8}.${number & 255}`);
    };
  }

  /** Six in ten were there before the window opened. */
  joiningTime(): number {
    return this.random.chance(0.6) ? -this.between(0, 200 * DAY) : this.between(0, (DAYS - 1) * DAY);
  }

  account(kind: string, createdAt = this.joiningTime(), owner?: Resident): Resident {
    const id = `account${String(this.residents.length).padStart(6, "0")}`;
    const resident = { id, kind, ownerId: owner?.id ?? id, createdAt, householdId: null, visits: [], dealings: [] };
    this.residents.push(resident);
    return resident;
  }

  /** One visit in ten is from a browser that gives no fingerprint in time. */
  visit(resident: Resident, start: number, minutes: number, setup: Setup): Visit | undefined {
    if (start < Math.max(0, resident.createdAt) || start > DAYS * DAY) return undefined;
    const end = start + minutes * MINUTE;
    if (resident.visits.some((other) => other.start < end && start < other.end)) return undefined;
    const visit = { ...setup, fingerprint: this.random.chance(0.1) ? null : setup.fingerprint, start, end };
    resident.visits.push(visit);
    return visit;
  }

  /** Visits around three favourite hours, from one every other day to five a day, until `lastDay`. */
  live(resident: Resident, setup: () => Setup, { hours = this.habits(), lastDay = DAYS } = {}): void {
    const daily = 0.5 * 10 ** this.random.next();
    this.visit(resident, resident.createdAt, this.between(3, 15), setup());
    for (let day = 0; day < lastDay; day++) {
      for (let left = daily; this.random.chance(left); left--) {
        const start = day * DAY + this.random.normal(this.random.pick(hours), 0.7) * HOUR;
        this.visit(resident, start, 2 * 20 ** this.random.next(), setup());
      }
    }
  }

  habits(): number[] {
    return [this.between(7, 9), this.between(13, 16), this.between(19, 23)];
  }

  deal(from: Resident, to: Resident, kind: BenefitKind, at: number): void {
    if (from === to || at < Math.max(0, from.createdAt, to.createdAt) || at > DAYS * DAY) return;
    const amount = kind === "thrownDuel" || kind === "conquest" ? 0 : Math.round(100 * 20 ** this.random.next());
    const dealing = { fromId: from.id, toId: to.id, kind, amount, at };
    from.dealings.push(dealing);
    to.dealings.push(dealing);
  }

  /** At some point of one of the giver's visits. */
  dealOnAVisit(from: Resident, to: Resident, kind: BenefitKind): void {
    const visits = from.visits.filter(({ start }) => start > to.createdAt);
    if (visits.length > 0) this.deal(from, to, kind, this.random.pick(visits).start + MINUTE);
  }
}
