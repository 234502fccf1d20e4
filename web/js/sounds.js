/** The sound of each cue. All are in C major, so that they may overlap. */

/** @import {Stage} from "./instruments.js" */
import { clink, knock, marimba } from "./instruments.js";

const DICE_HEARD = 3;
const BOUNCES = [0, 0.11, 0.19, 0.25, 0.29];

/**
 * @param {Stage} stage
 * @param {number[]} notes
 * @param {number} beat
 * @param {number} [length]
 * @param {number} [level]
 */
function tune(stage, notes, beat, length, level) {
  for (const [index, note] of notes.entries()) marimba(stage, index * beat, note, length, level);
}

/** @type {Record<string, (stage: Stage) => number>} Each returns the seconds after which the next may begin. */
const SOUNDS = {
  throw(stage) {
    for (let die = 0; die < DICE_HEARD; die++) {
      const lands = 0.035 * die + 0.02 * Math.random();
      const frequency = 1000 + 800 * Math.random();
      for (const [bounce, at] of BOUNCES.entries()) knock(stage, lands + at, frequency, 0.22 * 0.7 ** bounce);
    }
    return 0.42;
  },
  slow_throw(stage) {
    const start = stage.start + 0.9;
    return 0.9 + SOUNDS.throw({ ...stage, start });
  },
  suspense(stage) {
    const roll = [-5, -5, -3, -3, -1, -1, 2, 2, 5, 5];
    for (const [index, note] of roll.entries()) marimba(stage, 0.06 * index, note, 0.25, 0.06 + 0.012 * index);
    marimba(stage, 0.6, 11, 0.6);
    return 0.75;
  },
  bid(stage) {
    knock(stage, 0, 900, 0.2);
    marimba(stage, 0.01, 7, 0.25, 0.14);
    return 0.18;
  },
  score(stage) {
    tune(stage, [12, 16, 19], 0.08);
    return 0.34;
  },
  coins(stage) {
    for (const [index, note] of [21, 24, 19, 24, 26].entries()) clink(stage, 0.065 * index, note);
    return 0.42;
  },
  miss(stage) {
    tune(stage, [4, -3], 0.18, 0.6, 0.16);
    return 0.45;
  },
  turn(stage) {
    tune(stage, [7, 14], 0.12, 0.5, 0.12);
    return 0.3;
  },
  win(stage) {
    tune(stage, [7, 12, 16, 19, 16], 0.11);
    for (const note of [0, 12, 16, 19, 24]) marimba(stage, 0.62, note, 1.3, 0.09);
    return 1.2;
  },
  end(stage) {
    tune(stage, [7, 4, 0], 0.2, 0.9, 0.12);
    return 0.8;
  },
};

/**
 * One after the other, from now.
 * @param {BaseAudioContext} audio
 * @param {string[]} cues
 */
export function schedule(audio, cues) {
  let start = audio.currentTime;
  for (const cue of cues) start += SOUNDS[cue]({ audio, start });
}
