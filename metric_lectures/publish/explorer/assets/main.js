// The sliders choose a population, the handle chooses a point in it, and every part shows that point.

const handle = new Handle(showPoint);
const strip = new Strip();
const matrix = new Matrix();
const metrics = new Metrics(matrix);
const planes = [
  new Plane("roc", { x: "fpr", y: "recall", stepped: false, chance: () => [0, 1] }, handle),
  new Plane("pr", { x: "recall", y: "precision", stepped: true, chance: (p) => [p.baseline, p.baseline] }, handle),
];
const sliders = content.sliders.map(addSlider);
const buttons = content.buttons.map(addButton);
let population;

function addSlider({ name, texts, start }) {
  const label = element(byId("sliders"), "label");
  element(label, "span", "", name);
  const shown = element(label, "b");
  const input = Object.assign(element(label, "input"), { type: "range", max: texts.length - 1 });
  input.setAttribute("aria-label", name);
  input.addEventListener("input", loadPopulation);
  return { input, shown, texts, start };
}

function addButton(text, index) {
  const button = element(byId("jumps"), "button", "", text);
  byId("reset").before(button);
  button.addEventListener("click", () => handle.glideTo(population.jumps[index]));
  return button;
}

function loadPopulation() {
  let index = 0;
  for (const { input, shown, texts } of sliders) {
    index = index * texts.length + input.valueAsNumber;
    shown.textContent = texts[input.value];
    input.setAttribute("aria-valuetext", texts[input.value]);
  }
  population = content.populations[index];
  for (const part of [strip, matrix, ...planes]) part.load(population);
  showPoint();
}

function showPoint() {
  const point = pointAt(population, handle.stop);
  handle.show(population, point);
  for (const part of [strip, matrix, metrics, ...planes]) part.show(point);
  buttons.forEach((button, index) => {
    button.disabled = population.jumps[index] === null;
    button.setAttribute("aria-current", population.jumps[index] === handle.stop);
  });
}

function reset() {
  for (const { input, start } of sliders) input.value = start;
  strip.toScale.checked = content.to_scale;
  loadPopulation();
  handle.glideTo(content.start);
}

byId("jump").hidden = !buttons.length;
byId("reset").addEventListener("click", reset);
reset();
