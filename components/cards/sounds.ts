import { prefers } from "@/components/match/preferences";
import { envelope, play, sharedAudio, whiteNoise } from "@/components/match/sound/synth";
import type { Tier } from "@/lib/squad/rules/tiers";

/** A major chord climbing from C, in hertz. A rarer card rings more of it. */
const CHIME = [523, 659, 784, 1047, 1319, 1568];

function hiss(from: number, to: number, seconds: number, peak: number): void {
  if (!prefers("sound")) return;
  const audio = sharedAudio();
  const start = audio.currentTime;
  const paper = new BiquadFilterNode(audio, { type: "bandpass", Q: 0.9 });
  paper.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
  const noise = whiteNoise(audio, seconds);
  noise.connect(paper).connect(envelope(audio, start, seconds / 8, seconds, peak));
  noise.start(start);
}

/** One fibre giving way. The pitch rises as the rip crosses the pack. */
export const rip = (share: number): void => hiss(1800 + share * 2600, 1400 + share * 2000, 0.05, 0.3);

export const whoosh = (): void => hiss(300, 3200, 1.1, 0.14);

export function chime(tier: Tier): void {
  if (!prefers("sound")) return;
  const audio = sharedAudio();
  CHIME.slice(0, tier + 1).forEach((frequency, note) => {
    const start = audio.currentTime + note * 0.075;
    const seconds = note === tier ? 0.15 * tier : 0.14;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    tone.connect(envelope(audio, start, 0.01, seconds, 0.09));
    tone.start(start);
    tone.stop(start + seconds);
  });
  if (tier >= 4) play("cheer");
}
