// All but the live parts works without this script.

const EVERY_MS = 400;
const arrivals = () => document.querySelector("[data-arrivals]")?.dataset.arrivals;

// An element with data-renew gets its content from that address, again and again.
async function renew(part) {
  const arrived = arrivals();
  for (let shown = ""; ; await new Promise((done) => setTimeout(done, EVERY_MS))) {
    const answer = await fetch(part.dataset.renew).catch(() => null);
    const html = answer?.ok ? await answer.text().catch(() => null) : null;
    if (html === shown) continue;
    shown = html;
    if (html === null) {
      const alarm = { className: "alarm", role: "alert", textContent: part.dataset.gone };
      part.replaceChildren(Object.assign(document.createElement("p"), alarm));
      continue;
    }
    const focused = document.activeElement;
    part.innerHTML = html;
    if (!focused.isConnected) document.getElementById(focused.id)?.focus();
    if (arrivals() !== arrived && document.querySelector("[data-follows-syncs]")) location.reload();
  }
}
document.querySelectorAll("[data-renew]").forEach(renew);

// The device's buttons leave the page as it is, with whatever has been typed on it.
document.getElementById("device")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const body = new FormData(event.target, event.submitter);
  fetch(event.target.action, { method: "POST", body, redirect: "manual" });
});

addEventListener("click", async ({ target }) => {
  if ("copy" in target.dataset) {
    await navigator.clipboard.writeText(document.getElementById(target.dataset.copy).value);
    target.textContent = target.dataset.done;
  } else if ("fullScreen" in target.dataset) {
    await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  }
});

// A file that is dropped anywhere is read for an import.
const dropped = document.getElementById("dropped");
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  if (!dropped) return;
  dropped.file.files = event.dataTransfer.files;
  dropped.submit();
});
