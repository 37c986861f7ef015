/** Quiet sounds, made on the spot. */

/** Each note: pitch in hertz, start and length in seconds. */
const TUNES = {
  place: [[196, 0, 0.07]],
  home: [[659, 0, 0.16]],
  refusal: [[131, 0, 0.12]],
  deal: [196, 220, 196, 247, 220, 262].map((pitch, at) => [pitch, at * 0.06, 0.05]),
  win: [523, 659, 784, 1047].map((pitch, at) => [pitch, at * 0.13, 0.6]),
};
const LOUDNESS = 0.07;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} tune */
export function playSound(tune) {
  // Browsers refuse sound until the player has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  // Safari has a state of its own, `interrupted`, after a call or a spell in the background.
  if (audio.state !== "running") audio.resume().catch(() => {});
  for (const [frequency, start, length] of TUNES[tune]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, at);
    fade.gain.linearRampToValueAtTime(LOUDNESS, at + 0.005);
    fade.gain.exponentialRampToValueAtTime(0.0001, at + length);
    tone.connect(fade).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
