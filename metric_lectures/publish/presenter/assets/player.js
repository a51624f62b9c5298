// Plays the video from stop to stop. A stop's picture lasts some frames, so a late pause still shows it.

// The middle of a frame, where no rounding can reach another.
const timeOf = (frame) => (frame + 0.5) / content.fps;

// Chromium may not paint a seek made while the video loads, unless a script is always waiting for a frame.
function keepPainting(video) {
  video.requestVideoFrameCallback?.(() => keepPainting(video));
}

class Player extends EventTarget {
  index = 0; // The stop that is on the screen, or that the video is playing toward.
  isPlaying = false;
  isBlank = false;
  #timer;

  constructor(video) {
    super();
    this.video = video;
    // A hidden window's timers are slow, but its video still reports the time.
    video.addEventListener("timeupdate", () => this.#stopIfThere());
    // A media key or a hidden tab may pause the video, and a media key may start it.
    video.addEventListener("pause", () => this.isPlaying && video.paused && this.show(this.index));
    video.addEventListener("play", () => this.isPlaying || video.paused || this.show(this.index));
    keepPainting(video);
  }

  get stop() {
    return content.stops[this.index];
  }

  // A press during an animation finishes it, so that none is passed unseen.
  next() {
    if (this.isBlank) this.toggleBlank();
    else if (this.isPlaying) this.show(this.index);
    else if (this.index + 1 < content.stops.length) this.#playTo(this.index + 1);
  }

  back() {
    if (this.isBlank) this.toggleBlank();
    else this.show(Math.max(this.index - 1, 0));
  }

  replay(index = this.index) {
    this.isBlank = false;
    this.video.currentTime = timeOf(content.stops[index].start);
    this.#playTo(index);
  }

  toggleBlank() {
    this.isBlank = !this.isBlank;
    this.#tell();
  }

  // Resting on the stop's last frame lets the next press move at once, and undoes any overshoot.
  show(index) {
    clearInterval(this.#timer);
    this.index = index;
    this.isPlaying = false;
    this.video.pause();
    this.video.currentTime = timeOf(this.stop.last);
    this.#tell();
  }

  #playTo(index) {
    clearInterval(this.#timer);
    this.index = index;
    this.isPlaying = true;
    this.#timer = setInterval(() => this.#stopIfThere(), 15);
    // If the browser refuses to play, the press still reaches its picture.
    this.video.play().catch((error) => error.name === "AbortError" || this.show(this.index));
    this.#tell();
  }

  #stopIfThere() {
    if (this.isPlaying && this.video.currentTime >= timeOf(this.stop.first + 1)) this.show(this.index);
  }

  #tell() {
    this.dispatchEvent(new Event("change"));
  }
}
