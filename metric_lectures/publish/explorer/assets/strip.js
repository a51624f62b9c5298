// The scores over their axis: people one by one, or a hill for each class.

class Strip {
  constructor() {
    this.scores = byId("scores");
    this.toScale = byId("to-scale").control;
    const { figures, hills } = content.populations[0].picture;
    this.figures = figures.map(() => figure(this.scores));
    this.hills = hills.length ? this.#hillsOnBothSides() : [];
    byId("strip").classList.toggle("lower", content.lower_is_positive);
    byId("to-scale").hidden = !hills.length;
    this.toScale.addEventListener("change", () => this.#draw());
    new ResizeObserver(() => this.#draw()).observe(this.scores);
  }

  load(population) {
    this.picture = population.picture;
    this.#draw();
  }

  show(point) {
    this.figures.forEach((node, person) => paintFigure(node, point.cells[person]));
  }

  /** Each hill is drawn twice, in its two cells' colours, and the style sheet cuts both at the threshold. */
  #hillsOnBothSides() {
    const [flagged, spared] = content.lower_is_positive ? ["left", "right"] : ["right", "left"];
    return Object.entries({ [flagged]: ["tp", "fp"], [spared]: ["fn", "tn"] }).map(([side, cells]) => {
      const box = { class: `side ${side}`, viewBox: "0 0 1000 100", preserveAspectRatio: "none" };
      const svg = shape(this.scores, "svg", box);
      return cells.map((cell) => shape(svg, "path", { class: cell }));
    });
  }

  #draw() {
    for (const side of this.hills) {
      this.picture.hills.forEach((hill, index) => {
        side[index].setAttribute("d", hill.path);
        side[index].style.transform = `scaleY(${this.toScale.checked ? hill.to_scale : hill.alike})`;
      });
    }
    this.#placeFigures();
    this.#placeTicks([...content.ticks, ...this.picture.ticks]);
  }

  /** Whoever would hide a neighbour stands in a row above, and everyone shrinks until the rows fit. */
  #placeFigures() {
    const { clientWidth, clientHeight } = this.scores;
    const people = this.picture.figures.map(([place], person) => ({ place, node: this.figures[person] }));
    people.sort((one, other) => one.place - other.place);
    for (let width = Math.max(clientWidth / 58, 13); ; width *= 0.92) {
      const rowEnds = [];
      for (const person of people) {
        const x = person.place * clientWidth;
        const free = rowEnds.findIndex((end) => x - end >= 0.95 * width);
        person.row = free < 0 ? rowEnds.length : free;
        rowEnds[person.row] = x;
      }
      const rowHeight = width * FIGURE_HEIGHT_PER_WIDTH + 2;
      if (rowEnds.length * rowHeight > clientHeight && width > 3) continue;
      for (const { place, row, node } of people) {
        Object.assign(node.style, { left: percent(place), bottom: `${2 + row * rowHeight}px`, width: `${width}px` });
      }
      return;
    }
  }

  /** A label is left out if it would touch an earlier one, or leave the window. */
  #placeTicks(ticks) {
    byId("ticks").replaceChildren();
    const taken = [];
    for (const [place, text] of ticks) {
      const label = element(byId("ticks"), "span", "", text);
      label.style.left = percent(place);
      const { left, right } = label.getBoundingClientRect();
      const touches = taken.some((other) => left < other.right + 3 && right > other.left - 3);
      if (touches || left < 0 || right > document.body.clientWidth) label.remove();
      else taken.push({ left, right });
    }
  }
}
