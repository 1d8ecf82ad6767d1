// localStorage, with its refusals as values: each call gives JSON, either {value} or {error}.

function attempt(work) {
  try {
    return JSON.stringify({ value: work() ?? null });
  } catch (error) {
    const full = error.name === "QuotaExceededError";
    return JSON.stringify({ error: full ? "the browser has no room left" : "the browser does not let this page keep data" });
  }
}

export class Storage {
  keys = () => attempt(() => Object.keys(localStorage));
  get = (key) => attempt(() => localStorage.getItem(key));
  set = (key, text) => attempt(() => localStorage.setItem(key, text));
  remove = (key) => attempt(() => localStorage.removeItem(key));
}
