// Slides or a handout, from the data that pdf_deck.py gathers.
#let deck = json(bytes(sys.inputs.data))

#set document(title: deck.title, author: if deck.author == "" { () } else { deck.author }, date: none)
#set text(font: deck.font, lang: deck.lang, ligatures: false, cjk-latin-spacing: none)
// Headings are there to be bookmarks, and look like the text around them.
#show heading: it => it.body
// Korean lines break between words.
#show regex("\p{Hangul}+\S*"): box

// A word that is wider than its line may break at any letter.
#let wrapping(width, body) = {
  show regex("\S{12,}"): word => context {
    if measure(word).width > width { word.text.clusters().map(box).join() } else { word }
  }
  body
}

// `px` is the length of one of the frame's 1920 × 1080 pixels.
#let draw(slide, px) = block(width: 1920 * px, height: 1080 * px, fill: rgb(deck.background), {
  let within(area, body, ..style) = {
    let (x, y, width, height) = area.map(n => n * px)
    place(top + left, dx: x, dy: y, block(width: width, height: height, ..style, body))
  }
  if slide.section != none { place(hide(heading(level: 1, slide.section))) }
  if slide.emblem {
    for cell in deck.emblem.cells {
      let paint = rgb(cell.color)
      let (radius, stroke) = (deck.emblem.radius * px, deck.emblem.stroke * px + paint)
      within(cell.box, none, radius: radius, stroke: stroke, fill: if cell.solid { paint })
    }
  }
  for picture in slide.images {
    within(picture.box, image(picture.file, width: 100%, height: 100%, fit: "stretch", alt: picture.alt))
  }
  for line in slide.texts {
    let style = (size: line.size * px, fill: rgb(line.color), weight: if line.bold { 600 } else { 400 })
    set text(..style)
    show heading: set text(..style)
    set par(leading: 0.5em)
    let words = if line.bookmark == none { line.text } else { heading(level: line.bookmark, line.text) }
    let side = (left: left, center: center, right: right).at(line.align)
    within(line.box, align(horizon + side, wrapping(line.box.at(2) * px, words)))
  }
  if slide.body != none {
    let em = slide.body.size * px
    within(slide.body.box, for own in slide.body.paragraphs {
      set text(size: own.scale * em, fill: rgb(own.color), top-edge: 0.95em, bottom-edge: -0.25em)
      set par(leading: 0.05em)
      show raw: set text(font: ("DejaVu Sans Mono", ..deck.font), size: own.scale * em)
      let room = slide.body.box.at(2) * px - own.indent * em
      let words = if own.kind == "code" { raw(own.text + " ") } else { wrapping(room, own.text) }
      block(above: own.above * em, below: 0pt, grid(columns: (own.indent * em, 1fr), own.marker, words))
    })
  }
})

#let slides = (deck.cover, ..deck.slides)

#if deck.handout {
  let width = 150mm
  set text(size: 9.5pt, fill: rgb(deck.on_paper.text))
  set par(leading: 0.6em, spacing: 0.9em)
  set page(paper: "a4", margin: (x: (210mm - width) / 2, top: 15mm, bottom: 18mm), numbering: "1")
  for slide in slides {
    let picture = draw(slide, width / 1920)
    let border = (stroke: 1pt + rgb(deck.on_paper.line), outset: 0.5pt, breakable: false)
    block(..border, sticky: slide.notes != (), above: 9mm, below: 4mm, picture)
    let notes = wrapping(width, slide.notes.map(par).join())
    // Notes stay whole beside their slide, unless they need more than the rest of a page.
    context block(breakable: measure(notes, width: width).height > 160mm, notes)
  }
} else {
  set page(width: 960pt, height: 540pt, margin: 0pt, fill: rgb(deck.background))
  slides.map(slide => draw(slide, 0.5pt)).join(pagebreak())
}
