// Passes presses to the virtual device, and shows what its panel shows.

const KEYBOARD = new Map(Object.entries({
  arrowup: "up", arrowdown: "down", arrowleft: "left", arrowright: "right",
  a: "a", enter: "a", " ": "a",
  b: "b", escape: "b", backspace: "b",
  p: "power",
}));
const LARGEST_PIXEL = 4;
const RETRY_MS = 1000;

const root = document.documentElement;
const panel = document.getElementById("panel");
const power = document.getElementById("power");
const buttons = [...document.querySelectorAll("[data-key]")];
const held = new Map(); // each finger or keyboard key, and the button that it holds
let socket;

const style = (name) => getComputedStyle(root).getPropertyValue(name);

function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(message);
}

function hold(holder, key) {
  if (key) held.set(holder, key);
  else held.delete(holder);
  for (const button of buttons) {
    const down = [...held.values()].includes(button.dataset.key);
    if (down !== button.classList.contains("down")) {
      button.classList.toggle("down", down);
      send(`${down ? "press" : "release"} ${button.dataset.key}`);
    }
  }
}

function letGo() {
  for (const holder of [...held.keys()]) hold(holder, null);
}

function draw(pixels, contrast) {
  const context = panel.getContext("2d");
  const bytes = atob(pixels);
  context.clearRect(0, 0, panel.width, panel.height);
  context.fillStyle = style("--lit");
  for (let at = 0; at < bytes.length * 8; at++) {
    if (bytes.charCodeAt(at >> 3) & (128 >> (at & 7))) {
      context.fillRect(at % panel.width, Math.floor(at / panel.width), 1, 1);
    }
  }
  // The light follows the contrast, and the eye roughly its root. The lowest still glows.
  panel.style.opacity = 0.35 + 0.65 * Math.cbrt(contrast / 255);
}

function tell(id, text) {
  const element = document.getElementById(id);
  if (element.textContent === text) return;
  element.lang = /[а-я]/.test(text) ? "ru" : "en"; // for the voice that reads it
  element.textContent = text;
}

// A whole number of the screen's pixels to each of the panel's, so that all are one size.
function fit() {
  const room = Math.min(root.clientWidth / style("--wide"), innerHeight / style("--high"));
  const whole = Math.max(1, Math.floor(Math.min(room, LARGEST_PIXEL) * devicePixelRatio));
  root.style.setProperty("--pixel", `${whole / devicePixelRatio}px`);
}

function setStopped(message) {
  for (const button of [...buttons, power]) button.disabled = Boolean(message);
  tell("stopped", message);
}

function connect() {
  socket = new WebSocket(`ws://${location.host}/device`);
  socket.addEventListener("message", (event) => {
    const view = JSON.parse(event.data);
    setStopped("");
    draw(view.pixels, view.contrast);
    power.setAttribute("aria-checked", view.on);
    tell("cursor", view.cursor);
    tell("text", view.text || (view.on ? "The screen is dark." : "Switched off."));
  });
  socket.addEventListener("close", () => {
    letGo();
    draw("", 0);
    tell("cursor", "");
    tell("text", "");
    setStopped("The simulator has stopped.\nStart it with make run or tallybox sim,\nand this page will carry on.");
    setTimeout(connect, RETRY_MS);
  });
}

for (const button of buttons) {
  button.addEventListener("pointerdown", (event) => {
    if (event.button === 0 && !button.disabled) {
      button.setPointerCapture(event.pointerId);
      hold(event.pointerId, button.dataset.key);
    }
  });
  button.addEventListener("lostpointercapture", (event) => hold(event.pointerId, null));
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  button.addEventListener("click", (event) => {
    if (event.detail === 0) { // from a screen reader, with no pointer behind it
      hold("click", button.dataset.key);
      hold("click", null);
    }
  });
}

power.addEventListener("click", () => {
  const on = power.getAttribute("aria-checked") !== "true";
  power.setAttribute("aria-checked", on);
  send(on ? "power on" : "power off");
});

// A click leaves the focus where it was, so that Enter goes on meaning A.
document.getElementById("device").addEventListener("mousedown", (event) => event.preventDefault());

function meaning(event) {
  if (event.key === "Enter" || event.key === " ") {
    if (event.target === power) return "power";
    if (buttons.includes(event.target)) return event.target.dataset.key;
  }
  // On a Cyrillic layout a letter is known by its place.
  const latin = /^[ -~]+$/.test(event.key);
  return KEYBOARD.get((latin ? event.key : event.code.replace("Key", "")).toLowerCase());
}

addEventListener("keydown", (event) => {
  const key = meaning(event);
  if (!key || event.ctrlKey || event.altKey || event.metaKey || power.disabled) return;
  event.preventDefault();
  if (event.repeat) return; // the firmware repeats a held button itself
  if (key === "power") power.click();
  else hold(event.code, key);
});

addEventListener("keyup", (event) => {
  if (meaning(event)) event.preventDefault();
  if (event.key === "Meta") letGo(); // macOS reports no other release while it is down
  hold(event.code, null);
});

addEventListener("blur", letGo);
document.addEventListener("visibilitychange", letGo);
addEventListener("resize", fit);
fit();
connect();
