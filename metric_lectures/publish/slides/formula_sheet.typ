// Named formulas in one column or two, whichever lets them be larger. A point is a pixel of the slide.
#let sheet = json(bytes(sys.inputs.data))
#let (width, height) = (sheet.width * 1pt, sheet.height * 1pt)

#set document(date: none)
#set page(width: width, height: height, margin: 0pt, fill: none)
#set text(font: sheet.font, size: 56pt, fill: rgb(sheet.foreground), top-edge: "bounds", bottom-edge: "bounds", cjk-latin-spacing: none)

#let rows = sheet.formulas.map(((name, markup)) => (
  text(0.8em, rgb(sheet.accent), weight: 600, name), box(eval(markup, mode: "markup")),
))
#let column(rows) = grid(
  columns: 2, column-gutter: 0.7em, row-gutter: 1.1em, align: (right + horizon, left + horizon), ..rows.flatten(),
)
#let halves = rows.chunks(calc.ceil(rows.len() / 2)).map(column)
#context {
  let zoom(body) = {
    let size = measure(body)
    calc.min(1, 0.98 * width / (size.width + 1pt), 0.94 * height / (size.height + 1pt))
  }
  let (one, two) = (column(rows), grid(columns: halves.len(), column-gutter: 2em, ..halves))
  let best = if zoom(one) >= zoom(two) { one } else { two }
  let size = measure(best)
  place(center + horizon, scale(zoom(best) * 100%, reflow: true, box(width: size.width + 1pt, best)))
}
