// Keeping a page current for as long as it is open and in view.

import { toast } from "./feedback.js";

export const DONE = Symbol("done");

/**
 * Calls `work` at once, and again `ms` after each call has ended, until it returns DONE or `signal` aborts.
 * Returns a function that brings the next call forward. An error that lasts is told once.
 */
export function poll(signal, ms, work) {
  let hurried = false;
  let wake = () => {};
  let complaint = "";

  async function run() {
    while (!signal.aborted) {
      hurried = false;
      try {
        if ((await work()) === DONE) return;
        complaint = "";
      } catch (error) {
        if (error.message !== complaint && !signal.aborted) toast(error.message);
        complaint = error.message;
      }
      while (!hurried && !signal.aborted) {
        await new Promise((resolve) => setTimeout((wake = resolve), ms));
        if (!document.hidden) break;
      }
    }
  }

  run();
  return () => {
    hurried = true;
    wake();
  };
}
