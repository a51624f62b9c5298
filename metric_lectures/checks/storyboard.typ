// One page of a storyboard, from the data that storyboard.py gathers. A point is a pixel.
#let sheet = json(bytes(sys.inputs.data))
#let gutter = 36pt

#set page(width: 2 * sheet.picture_width * 1pt + 3 * gutter, height: auto, margin: gutter, fill: white)
#set text(font: sheet.font, size: 24pt, cjk-latin-spacing: none)
#set par(spacing: 20pt)

// Words are boxed, because Typst would break a Korean line inside one.
#let prose(line) = par(line.split(" ").map(box).join(" "))
#let panel(beat) = [
  #box(stroke: gray, image(beat.image, width: 100%))

  #text(weight: 600, beat.place) #h(1fr) #text(fill: luma(90), beat.time)
  #prose(beat.line)
  #for fault in beat.faults { text(fill: rgb("#BE2318"), size: 20pt, prose(fault)) }
]

#text(size: 32pt, weight: 600, sheet.title)
#grid(columns: (1fr,) * sheet.columns, gutter: gutter, ..sheet.panels.map(panel))
