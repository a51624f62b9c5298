// What is laid over a thumbnail's picture. A point is a pixel.
#let given = json(bytes(sys.inputs.data))
#let paint(role) = rgb(given.colors.at(role))
#set page(width: 1920pt, height: 1080pt, margin: 0pt, fill: none)
#set text(font: given.font, weight: 600, fill: paint("text"), ligatures: false, cjk-latin-spacing: none)
#set par(leading: 0.47em)

// The text at the largest size that fits, or else as much of it as fits at the smallest.
#let fitted(source, sizes, set-in, fits) = {
  let size = sizes.find(size => fits(set-in(source, size)))
  if size != none { return set-in(source, size) }
  let letters = source.clusters()
  let cut(count) = set-in(letters.slice(0, count).join().trim() + "…", sizes.last())
  cut(range(letters.len(), 0, step: -1).find(count => fits(cut(count))))
}

#let title-room = (width: 1110pt, height: 720pt)
#let wrapped(title, size) = block(width: title-room.width, {
  set text(size: size * 1pt)
  let words = title.split(" ")
  // A box keeps a word whole, Korean too. Only one that is wider than the line is broken.
  let is-narrow(word) = measure(text(size: size * 1pt, word)).width <= title-room.width
  if size > 120 and not words.all(is-narrow) { v(title-room.height) }
  words.map(word => if is-narrow(word) { box(word) } else { word.clusters().join("\u{200b}") }).join(" ")
})

#if given.title != none {
  let cell(role) = square(size: 240pt, radius: 36pt, stroke: 20pt + paint(role), fill: if role in ("tp", "fn") { paint(role) })
  place(dx: 1294pt, dy: 230pt, grid(columns: 2, gutter: 40pt, ..given.cells.map(cell)))
  context place(horizon, dx: 96pt, dy: -50pt, fitted(
    given.title, range(220, 79, step: -10), wrapped, body => measure(body).height <= title-room.height,
  ))
}

#let name = given.author
#context place(horizon, dx: name.left * 1pt, dy: name.y * 1pt - 540pt, fitted(
  name.text,
  range(64, 43, step: -4),
  (source, size) => text(size: size * 1pt, source),
  body => measure(body).width <= name.width * 1pt,
))
