// Runs in the preview's frame before the widget, and answers its two opening requests with the unsaved settings.
const answers = JSON.parse(document.currentScript.dataset.answers);
const route = (address) => new URL(address).pathname.split("/").at(-1);
window.fetch = async (address) => Response.json(answers[route(address)] ?? {});

// The widget would resume the last preview's conversation.
sessionStorage.removeItem(`showround:${location.origin}${location.pathname}/`);
document.addEventListener("showround:ready", () => window.showround.open());
document.addEventListener("showround:open", () => setTimeout(() => frameElement?.dispatchEvent(new Event("drawn")), 50));
