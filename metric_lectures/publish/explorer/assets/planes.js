// The ROC and PR planes: the whole curve faintly, the part that has been swept, and the operating point.

class Plane {
  /** `x` and `y` name metrics. `chance` gives the heights at which guessing enters and leaves the plane. */
  constructor(id, { x, y, stepped, chance }, handle) {
    Object.assign(this, { id, x, y, stepped, chance });
    this.svg = byId(id).querySelector("svg");
    const upright = shape(this.svg, "g", { transform: "matrix(1 0 0 -1 0 1)" });
    const layers = ["chance", "whole", "trail", "halo", "head"];
    this.paths = Object.fromEntries(layers.map((name) => [name, shape(upright, "path", { class: name })]));
    onDrag(this.svg, () => (event) => handle.moveTo(this.#stopUnder(event, handle.stop)));
  }

  load(population) {
    const { vertices, area } = population[this.id];
    this.vertices = vertices;
    this.points = content.stops.map((_, stop) => pointAt(population, stop));
    byId(this.id).querySelector(".area").textContent = area;
    const [left, right] = this.chance(population);
    this.paths.chance.setAttribute("d", `M0 ${left}L1 ${right}`);
    this.paths.whole.setAttribute("d", this.#through(vertices));
  }

  show(point) {
    const [x, y] = [point[this.x], point[this.y]];
    const swept = [...this.vertices.filter(([step]) => step < point.step), [point.step, x, y]];
    const dot = y === null ? "" : `M${x} ${y}h0`;
    this.paths.trail.setAttribute("d", y === null ? "" : this.#through(swept));
    this.paths.halo.setAttribute("d", dot);
    this.paths.head.setAttribute("d", dot);
  }

  #through(vertices) {
    const moves = vertices.map(([, x, y]) => (this.stepped ? `V${y}H${x}` : `L${x} ${y}`));
    return `M0 ${vertices[0][2]}${moves.join("")}`;
  }

  #stopUnder(event, current) {
    const box = this.svg.getBoundingClientRect();
    const [x, y] = [(event.clientX - box.left) / box.width, (box.bottom - event.clientY) / box.height];
    const distance = (point) => Math.hypot(point[this.x] - x, (point[this.y] ?? Infinity) - y);
    return nearestStop((stop) => distance(this.points[stop]), current);
  }
}
