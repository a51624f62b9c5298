// The threshold's handle: dragged, moved by keys, or gliding to a button's stop.

const GLIDE_MILLISECONDS = 550;

class Handle {
  constructor(onMove) {
    this.onMove = onMove;
    this.stop = content.start;
    this.last = content.stops.length - 1;
    this.node = byId("handle");
    this.node.setAttribute("aria-valuemax", this.last);
    this.node.addEventListener("keydown", (event) => this.#press(event));
    onDrag(byId("track"), (event) => this.#grab(event));
  }

  moveTo(stop) {
    cancelAnimationFrame(this.glide);
    if (stop === this.stop) return;
    this.stop = stop;
    this.onMove();
  }

  /** Every frame on the way shows a real stop. */
  glideTo(stop) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return this.moveTo(stop);
    const [from, began] = [this.stop, performance.now()];
    const frame = () => {
      const time = Math.min((performance.now() - began) / GLIDE_MILLISECONDS, 1);
      this.moveTo(Math.round(from + (stop - from) * time * time * (3 - 2 * time)));
      if (time < 1) this.glide = requestAnimationFrame(frame);
    };
    frame();
  }

  show(population, point) {
    const [place, threshold] = content.stops[this.stop];
    const probability = population.probabilities[this.stop];
    const text = probability ? `${threshold}  ≈  ${probability}` : threshold;
    const counts = content.cells.map(({ id, name }) => `${name} ${point[id]}`);
    byId("pill").textContent = text;
    byId("track").style.setProperty("--cut", percent(place));
    this.node.style.setProperty("--half", `${this.node.offsetWidth / 2}px`);
    this.node.setAttribute("aria-valuenow", this.stop);
    this.node.setAttribute("aria-valuetext", [text, ...counts].join(", "));
  }

  /** The pill keeps its place under the pointer. A press anywhere else brings the threshold there. */
  #grab(press) {
    this.node.focus({ preventScroll: true, focusVisible: false });
    const placeOf = ({ clientX }) => {
      const track = byId("track").getBoundingClientRect();
      return (clientX - track.left) / track.width;
    };
    const offset = this.node.contains(press.target) ? content.stops[this.stop][0] - placeOf(press) : 0;
    return (event) => {
      const place = placeOf(event) + offset;
      if (place <= 0 || place >= 1) return this.moveTo(place <= 0 ? 0 : this.last);
      this.moveTo(nearestStop((stop) => Math.abs(content.stops[stop][0] - place), this.stop));
    };
  }

  #press(event) {
    const stride = event.shiftKey ? 1 : content.stride;
    const leap = Math.ceil(this.last / 10);
    const move = {
      ArrowLeft: -stride, ArrowDown: -stride, ArrowRight: stride, ArrowUp: stride,
      PageDown: -leap, PageUp: leap, Home: -Infinity, End: Infinity,
    }[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.moveTo(clamp(this.stop + move, 0, this.last));
  }
}
