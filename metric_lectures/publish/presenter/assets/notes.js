// The second window. This page builds and drives it, because two pages in a folder may not talk to each other.

let notesWindow = null;
let startedAt = null;

function openNotes(player) {
  if (notesWindow && !notesWindow.closed) return notesWindow.focus();
  notesWindow = window.open("", "_blank", "popup,width=1100,height=720");
  document.getElementById("no-window").hidden = Boolean(notesWindow);
  if (!notesWindow) return;
  const page = notesWindow.document;
  page.write("<!doctype html>");
  page.close();
  page.documentElement.lang = document.documentElement.lang;
  page.title = `${notesTitle} · ${document.title}`;
  page.head.append(document.querySelector("style").cloneNode(true));
  page.body.className = "notes";
  page.body.append(document.getElementById("notes-window").content.cloneNode(true));
  for (const video of page.querySelectorAll("video")) {
    video.src = player.video.src;
    keepPainting(video);
  }
  page.getElementById("reset").addEventListener("click", (event) => {
    if (event.detail) event.target.blur();
    startedAt = Date.now();
    showClocks(page);
  });
  addControls(page, player);
  showNotes(player);
  notesWindow.setInterval(() => showClocks(page), 500);
}

function showNotes(player) {
  if (!notesWindow || notesWindow.closed) return;
  const page = notesWindow.document;
  const coming = content.stops[player.index + 1];
  page.querySelector("h1").textContent = content.chapters[player.stop.chapter];
  page.getElementById("question").hidden = !player.stop.is_question;
  page.getElementById("blanked").hidden = !player.isBlank;
  page.getElementById("end").hidden = Boolean(coming);
  showPane(page.getElementById("now"), player.index);
  showPane(page.getElementById("coming"), player.index + 1);
  showPlace(page, player);
  showClocks(page);
}

// A long sentence may take two presses, and then the second shows it again.
function notesOf(index) {
  const stop = content.stops[index];
  if (!stop || stop.notes.length) return stop?.notes ?? [];
  const earlier = content.stops.slice(0, index).filter(({ chapter }) => chapter === stop.chapter);
  return earlier.flatMap(({ notes }) => notes).slice(-1).map((sentence) => `… ${sentence}`);
}

function showPane(pane, index) {
  const stop = content.stops[index];
  const video = pane.querySelector("video");
  video.hidden = !stop;
  if (stop && Math.floor(video.currentTime * content.fps) !== stop.first) video.currentTime = timeOf(stop.first);
  const paragraph = (text) => Object.assign(document.createElement("p"), { textContent: text });
  pane.querySelector(".said").replaceChildren(...notesOf(index).map(paragraph));
}

function showClocks(page) {
  const seconds = Math.floor((Date.now() - (startedAt ?? Date.now())) / 1000);
  page.getElementById("elapsed").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  page.getElementById("time-of-day").textContent = new Date().toLocaleTimeString([], { timeStyle: "short" });
}
