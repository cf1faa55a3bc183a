import { NOON } from "@/components/art/ground/sprite";

type Channels = readonly number[];

export interface Daylight {
  /** Every colour is multiplied by `tint`, and then `haze` is added: red, green and blue from 0 to 255. */
  readonly tint: Channels;
  readonly haze: Channels;
  readonly shadowLength: number;
  /** From 0 to 1: how hard the sun shines, and how bright the lamps are. */
  readonly sun: number;
  readonly lamps: number;
}

const NIGHT: Daylight = { tint: [96, 112, 176], haze: [2, 4, 26], shadowLength: 1.6, sun: 0, lamps: 1 };
const MIDDAY: Daylight = { tint: [255, 255, 255], haze: [0, 0, 0], shadowLength: NOON, sun: 1, lamps: 0 };

const DAY: readonly (readonly [hour: number, light: Daylight])[] = [
  [5, NIGHT],
  [6.5, { tint: [236, 220, 232], haze: [16, 6, 24], shadowLength: 1.3, sun: 0.8, lamps: 0.2 }],
  [8.5, { ...MIDDAY, tint: [255, 248, 238], shadowLength: 0.8 }],
  [10.5, MIDDAY],
  [15.5, MIDDAY],
  [17.5, { ...MIDDAY, tint: [255, 242, 214], shadowLength: 0.9 }],
  [19, { tint: [255, 208, 172], haze: [18, 2, 12], shadowLength: 1.6, sun: 1, lamps: 0.3 }],
  [20.2, { tint: [176, 142, 184], haze: [12, 2, 24], shadowLength: 1.8, sun: 0.5, lamps: 0.9 }],
  [21.2, NIGHT],
];
/** What a downpour takes from each channel of the day's light. */
const OVERCAST = [0.22, 0.16, 0.05];

/** The light at an hour of the viewer's day, from 0 to 24, under `rain` from 0 to 1. */
export function daylightAt(hour: number, rain: number): Daylight {
  const [since, from] = DAY.findLast(([at]) => at <= hour) ?? [0, NIGHT];
  const [until, to] = DAY.find(([at]) => at > hour) ?? [24, NIGHT];
  const mix = (start: number, end = start): number => start + ((end - start) * (hour - since)) / (until - since);
  const sun = mix(from.sun, to.sun);
  const dimmed = (channel: number): number => 1 - rain * (OVERCAST[channel] ?? 0) * (0.4 + sun * 0.6);
  return {
    tint: from.tint.map((start, channel) => Math.round(mix(start, to.tint[channel]) * dimmed(channel))),
    haze: from.haze.map((start, channel) => Math.round(mix(start, to.haze[channel]))),
    // In steps, because every shadow is drawn afresh when it changes.
    shadowLength: Math.round(mix(from.shadowLength, to.shadowLength) * 20) / 20,
    sun: sun * (1 - rain * 0.75),
    lamps: Math.max(mix(from.lamps, to.lamps), rain * 0.4),
  };
}
