// Keeps a phone's screen on. Browsers offer this over HTTPS, and not over plain HTTP.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

/** @param {boolean} wanted */
export function keepScreenOn(wanted) {
  if (wanted) lock ??= request();
  else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

/** The lock, or null if the browser has none or refuses it, as it may on a low battery. */
async function request() {
  return navigator.wakeLock?.request("screen").catch(() => null) ?? null;
}

// A browser takes the lock back whenever the page is hidden.
document.addEventListener("visibilitychange", () => {
  if (lock && !document.hidden) lock = request();
});
