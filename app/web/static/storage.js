// What the browser remembers. Storage may be switched off or full, and the app then just forgets.

const PREFIX = "termclue.1."; // The number is the format's version.

let isForgotten = false; // An answer that arrives while the page is being left must not be remembered either.

function remembered(area) {
  return {
    get(name, fallback = null) {
      try {
        return JSON.parse(window[area].getItem(PREFIX + name)) ?? fallback;
      } catch {
        return fallback;
      }
    },
    set(name, value) {
      if (isForgotten) return;
      try {
        window[area].removeItem(PREFIX + name); // So that a value that does not fit leaves no older one behind.
        window[area].setItem(PREFIX + name, JSON.stringify(value));
      } catch {
        // Nothing that is kept here is the only copy.
      }
    },
    clear() {
      try {
        for (const key of Object.keys(window[area])) if (key.startsWith(PREFIX)) window[area].removeItem(key);
      } catch {
        // Then nothing was kept.
      }
    },
  };
}

export const preferences = remembered("localStorage");
export const thisTab = remembered("sessionStorage");

/** Calls back when another tab has set a preference to null. */
export function whenForgottenElsewhere(name, callback) {
  addEventListener("storage", ({ key, newValue }) => key === PREFIX + name && newValue === "null" && callback());
}

/** Leaves no recent term or pasted manuscript for the next person at this browser. */
export function forgetEverything() {
  isForgotten = true;
  preferences.clear();
  thisTab.clear();
}
