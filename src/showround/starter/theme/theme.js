// Runs before the first paint, so that a chosen theme never flashes the other one.
(() => {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.theme ?? (system.matches ? "dark" : "light")) === "dark";

  // Where storage is blocked, the choice lasts for this page alone.
  try {
    if (["light", "dark"].includes(localStorage.theme)) root.dataset.theme = localStorage.theme;
  } catch {}

  // A picture that fails and has no words to show would leave an empty frame. Initials then stand in for the portrait.
  addEventListener("error", ({ target }) => target.alt === "" && target.remove(), true);

  addEventListener("DOMContentLoaded", () => {
    const button = document.querySelector("button.theme");
    const showState = () => button.setAttribute("aria-pressed", isDark());
    button.addEventListener("click", () => {
      root.dataset.theme = isDark() ? "light" : "dark";
      showState();
      try {
        localStorage.theme = root.dataset.theme;
      } catch {}
    });
    system.addEventListener("change", showState);
    showState();
    button.hidden = false;
  });
})();
