export type Sound = "whistle" | "longWhistle" | "cheer" | "groan";

export function envelope(audio: AudioContext, start: number, attack: number, seconds: number, peak: number): GainNode {
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + attack);
  volume.gain.setValueAtTime(peak, start + seconds * 0.6).linearRampToValueAtTime(0, start + seconds);
  volume.connect(audio.destination);
  return volume;
}

/** Two close tones beat against each other, as the pea does. */
function blow(audio: AudioContext, delay: number, seconds: number): void {
  const start = audio.currentTime + delay;
  for (const frequency of [2750, 2795]) {
    const tone = new OscillatorNode(audio, { frequency });
    tone.connect(envelope(audio, start, 0.015, seconds, 0.05));
    tone.start(start);
    tone.stop(start + seconds);
  }
}

export function whiteNoise(audio: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = new AudioBuffer({ length: Math.round(audio.sampleRate * seconds), sampleRate: audio.sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(audio, { buffer });
}

/** A small crowd is noise through a filter, which rises for joy and falls for grief. */
function crowd(audio: AudioContext, from: number, to: number, seconds: number, peak: number): void {
  const start = audio.currentTime;
  const voices = new BiquadFilterNode(audio, { type: "bandpass", Q: 1.6 });
  voices.frequency.setValueAtTime(from, start).linearRampToValueAtTime(to, start + seconds / 2);
  const noise = whiteNoise(audio, seconds);
  noise.connect(voices).connect(envelope(audio, start, 0.2, seconds, peak));
  noise.start(start);
}

let shared: AudioContext | undefined;

export const sharedAudio = (): AudioContext => (shared ??= new AudioContext());

export function play(sound: Sound): void {
  const audio = sharedAudio();
  if (sound === "cheer") crowd(audio, 600, 1100, 2.4, 0.55);
  else if (sound === "groan") crowd(audio, 520, 240, 1.2, 0.4);
  else if (sound === "whistle") blow(audio, 0, 0.3);
  else [0.25, 0.25, 0.8].forEach((seconds, blast) => blow(audio, blast * 0.4, seconds));
}
