// Plays the music and the sounds. Nothing is fetched until it would be heard.

const FADE = 1.5; // seconds
/** @type {Record<string, string>} */
const TYPES = { ogg: "audio/ogg", mp3: "audio/mpeg", wav: "audio/wav", flac: "audio/flac" };

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<string>>} */
const fetched = new Map();
/** @type {({address: string, audio: HTMLAudioElement, gain: GainNode} | null)[]} */
const loops = [];
/** @type {[string | null, number][]} */
let wanted = [];

/** A browser allows sound only once the reader has pressed something. */
export function allowSound() {
  if (!("AudioContext" in window)) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  playMusic(wanted);
  for (const loop of loops) if (loop?.audio.paused && loop.audio.src) loop.audio.play().catch(() => {});
}

/** @type {(context: AudioContext, address: string, loudness: number) => {audio: HTMLAudioElement, gain: GainNode}} */
function start(context, address, loudness) {
  const [audio, gain] = [new Audio(), new GainNode(context, { gain: loudness })];
  context.createMediaElementSource(audio).connect(gain).connect(context.destination);
  // The file is fetched whole, since a plain host may not know its type, or how to send a part of it.
  const type = TYPES[address.split(".").pop() ?? ""];
  const file = fetched.get(address) ?? fetch(address).then(async (got) => URL.createObjectURL(new Blob([await got.blob()], { type })));
  fetched.set(address, file);
  file
    .then((url) => {
      audio.src = url;
      return audio.play();
    })
    .catch(() => fetched.delete(address)); // A story goes on without a sound that cannot be played.
  return { audio, gain };
}

/** @param {[string | null, number][]} sounds each with its loudness */
export function playSounds(sounds) {
  for (const [address, loudness] of sounds) {
    if (!(context && address && loudness)) continue;
    const { audio, gain } = start(context, address, loudness);
    audio.onended = () => gain.disconnect();
  }
}

/** @param {[string | null, number][]} music the tune and the bed, each with its loudness */
export function playMusic(music) {
  wanted = music;
  for (const [index, [address, loudness]] of music.entries()) {
    if (!context) return;
    const old = loops[index];
    if (old && (old.address !== address || !loudness)) {
      old.gain.gain.setTargetAtTime(0, context.currentTime, FADE / 4);
      old.audio.onplay = () => old.audio.pause(); // It may still be on its way.
      setTimeout(() => (old.audio.pause(), old.gain.disconnect()), 1000 * FADE);
      loops[index] = null;
    }
    if (!(address && loudness)) continue;
    const loop = (loops[index] ??= { address, ...start(context, address, 0) });
    loop.audio.loop = true;
    loop.gain.gain.setTargetAtTime(loudness, context.currentTime, FADE / 4);
  }
}

document.addEventListener("visibilitychange", () => (document.hidden ? context?.suspend() : context?.resume()));
