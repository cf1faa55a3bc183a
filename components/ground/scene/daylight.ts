import { NOON } from "@/components/art/ground/sprite";

type Channels = readonly number[];

export interface Daylight {
  /** Every colour is multiplied by `tint`, and then `haze` is added: red, green and blue from 0 to 255. */
  readonly tint: Channels;
  readonly haze: Channels;
  /** The haze on the sun's side of the picture. */
  readonly glare: Channels;
  readonly shadowLength: number;
  /** From 0 to 1: how hard the sun shines, and how bright the lamps are. */
  readonly sun: number;
  readonly lamps: number;
}

const NIGHT: Daylight = {
  tint: [84, 100, 168],
  haze: [4, 6, 30],
  glare: [4, 6, 30],
  shadowLength: 1.8,
  sun: 0,
  lamps: 1,
};
const MIDDAY: Daylight = {
  tint: [255, 255, 255],
  haze: [0, 0, 0],
  glare: [0, 0, 0],
  shadowLength: NOON,
  sun: 1,
  lamps: 0,
};

const DAY: readonly (readonly [hour: number, light: Daylight])[] = [
  [5, NIGHT],
  [6.5, { tint: [200, 196, 214], haze: [2, 8, 36], glare: [66, 34, 34], shadowLength: 1.4, sun: 0.8, lamps: 0.14 }],
  [8.5, { ...MIDDAY, tint: [255, 248, 238], glare: [12, 8, 4], shadowLength: 0.8 }],
  [10.5, MIDDAY],
  [15.5, MIDDAY],
  [17.5, { ...MIDDAY, tint: [255, 242, 214], glare: [22, 10, 0], shadowLength: 1 }],
  [19, { tint: [232, 200, 176], haze: [2, 0, 26], glare: [54, 20, 0], shadowLength: 2, sun: 1, lamps: 0.16 }],
  [20.2, { tint: [166, 134, 180], haze: [8, 2, 30], glare: [44, 8, 24], shadowLength: 2.2, sun: 0.5, lamps: 0.9 }],
  [21.2, NIGHT],
];
/** What a downpour takes from each channel of the day's light. */
const OVERCAST = [0.24, 0.19, 0.07];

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
    glare: from.glare.map((start, channel) => Math.round(mix(start, to.glare[channel]) * (1 - rain * 0.6))),
    // In steps, because every shadow is drawn afresh when it changes.
    shadowLength: Math.round(mix(from.shadowLength, to.shadowLength) * 20) / 20,
    sun: sun * (1 - rain * 0.75),
    lamps: Math.max(mix(from.lamps, to.lamps), rain * 0.3),
  };
}
