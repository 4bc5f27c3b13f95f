// What the browser remembers. Storage may be switched off or full, and the app then just forgets.

const PREFIX = "termclue.1."; // The number is the format's version.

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
      try {
        window[area].removeItem(PREFIX + name); // So that a value that does not fit leaves no older one behind.
        window[area].setItem(PREFIX + name, JSON.stringify(value));
      } catch {
        // Nothing that is kept here is the only copy.
      }
    },
  };
}

export const preferences = remembered("localStorage");
export const thisTab = remembered("sessionStorage");
