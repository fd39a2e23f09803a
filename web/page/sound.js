// Silences a hidden tab. The player's one mixer cannot be freed, so its context is suspended.
//
// The mixer keeps that context to itself, so it is caught as it is made. This module must run before
// gullet.js, which looks up `AudioContext` as it loads.

/** @type {AudioContext | undefined} */
let context;

if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      context = this;
    }
  };
}

export function suspendSound() {
  context?.suspend().catch(() => {});
}

/** A browser allows this only during a tap or a key press. */
export function resumeSound() {
  if (context?.state !== "running") context?.resume().catch(() => {});
}
