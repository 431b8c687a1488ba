// Players watch the cards, so the referee chimes, buzzes and speaks.

import { iconButton } from "./dom.js";
import { notify, state, update, withdraw } from "./state.js";
import { load, save } from "./store.js";
import { language, t } from "./words.js";

/** Each sound's wave, the seconds that a note lasts, and its notes in hertz. @type {Record<string, [OscillatorType, number, number[]]>} */
const SOUNDS = {
  chime: ["sine", 0.14, [880, 1319]],
  buzz: ["sawtooth", 0.22, [147, 131]],
  query: ["triangle", 0.14, [523, 587]],
  call: ["square", 0.09, [1047]],
  fanfare: ["triangle", 0.16, [523, 659, 784, 1047]],
};
const VOLUME = 0.35;

/** @type {AudioContext | undefined} */
let audio;
/** iOS speaks only once it has done so on a tap. */
let hasSpoken = false;

/** @param {string} sound @param {string} words */
export function announce(sound, words) {
  if (state.muted || !audio) return;
  void audio.resume();
  const [type, length, notes] = SOUNDS[sound] ?? ["sine", 0, []];
  for (const [i, frequency] of notes.entries()) {
    const at = audio.currentTime + i * length;
    const [tone, loudness] = [new OscillatorNode(audio, { type, frequency }), new GainNode(audio)];
    loudness.gain.setValueAtTime(VOLUME, at).exponentialRampToValueAtTime(0.01, at + 2 * length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 2 * length);
  }
  if (sound === "buzz") navigator.vibrate?.(200);
  if (sound === "call") window.speechSynthesis?.cancel(); // who was first cannot wait for older words
  setTimeout(speak, 1000 * length * notes.length, words);
}

/** @param {string} words */
function speak(words) {
  const voices = window.speechSynthesis?.getVoices().filter((voice) => voice.lang.startsWith(language)) ?? [];
  const own = voices.filter((voice) => voice.localService); // any other sends the words away
  if (own.length === 0 || !words || (state.muted && words.trim())) return;
  // If all are the device's own, it knows best. Safari marks each as the default, and lists its joke voices first.
  const voice = own.length === voices.length ? null : (own.find((one) => one.default) ?? own[0]);
  const lang = voice?.lang ?? navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang, onstart: () => (hasSpoken = true) }));
}

/** A browser makes no sound until the page has been tapped, as after a reload or a phone call. */
export function offerSound() {
  if (audio?.state === "running" || state.muted) withdraw("screen-sound");
  else notify("screen-sound", t("tap-for-sound"), { calm: true });
}

function toggleMute() {
  update({ muted: !state.muted });
  window.speechSynthesis?.cancel();
  return save("muted", state.muted);
}

export const muteButton = () => iconButton(state.muted ? "muted" : "sound", t("mute"), toggleMute, { name: "mute", pressed: state.muted });

function unlock() {
  if (!hasSpoken) speak(" ");
  const { audioSession } = /** @type {any} */ (navigator);
  if (audioSession) audioSession.type = "playback"; // or the silent switch of an iPhone would mute it
  audio ??= Object.assign(new AudioContext(), { onstatechange: () => ["game", "guest"].includes(state.screen) && offerSound() });
  void audio.resume();
  withdraw("screen-sound");
}

document.addEventListener("click", unlock, { capture: true });
document.addEventListener("keydown", unlock);
window.speechSynthesis?.getVoices(); // some browsers load them only when asked
void load("muted").then((stored) => update({ muted: Boolean(stored) }));
