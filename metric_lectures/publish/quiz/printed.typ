// A worksheet or its answers, from the data that printed.py gathers.
#let quiz = json(bytes(sys.inputs.data))
#let quiet = luma(85)
#let rule = 0.5pt + luma(140)

#set document(title: quiz.title + " · " + quiz.kind, date: none)
#set text(font: quiz.font, lang: quiz.lang, size: 10pt, ligatures: false, cjk-latin-spacing: none)
#set par(leading: 0.65em, spacing: 0.9em)
#show heading: set text(size: 15pt)
// Korean lines break between words, and a word as long as a user's column name at any letter.
#show regex("[^\s]{0,12}\p{Hangul}[^\s]{0,12}"): box
#show regex("[[:graph:]]{26,}"): word => word.text.clusters().map(box).join()

#let blank(width) = box(width: width, stroke: (bottom: rule), outset: (bottom: 2pt))

#let figures(rows) = if rows.len() > 0 {
  show table.cell: it => if it.x == 0 or it.y == 0 { set text(weight: 600, size: 9pt); it } else { it }
  table(
    columns: rows.at(0).len(),
    stroke: rule,
    inset: (x: 8pt, y: 5pt),
    align: (x, _) => horizon + if x == 0 { left } else { center },
    ..rows.flatten(),
  )
}

#let are_short(question) = question.options.all(option => option.text.clusters().len() <= 9)

#let choices(question) = if question.instruction != none {
  v(0.7em)
  [#quiz.words.answer: #blank(35mm) #h(0.6em) #text(fill: quiet, size: 9pt, question.instruction)]
} else {
  let cells = question.options.map(option => (strong(option.letter), option.text)).flatten()
  let across = if are_short(question) { calc.min(4, question.options.len()) } else { 1 }
  grid(columns: (1.6em, 1fr) * across, row-gutter: 0.8em, ..cells)
}

#let explanations(question) = {
  let beside = are_short(question) or question.instruction != none
  let rows = question.options.map(option => {
    let answer = text(weight: if option.is_right { 700 } else { 400 }, option.text)
    let why = text(size: 9pt, [#option.feedback #text(fill: quiet, option.pointer)])
    let mark = (if option.is_right { "✓" }, if option.letter != none { strong(option.letter) })
    mark + if beside { (answer, why) } else { (answer + linebreak() + why,) }
  })
  let letters = if question.instruction == none { 1.5em } else { 0em }
  let columns = (1.3em, letters) + if beside { (8.2em / quiz.font_scale - letters, 1fr) } else { (1fr,) }
  grid(columns: columns, row-gutter: 0.9em, ..rows.flatten())
}

#let key(questions) = table(
  columns: (1fr,) * 8,
  stroke: rule,
  inset: 5pt,
  ..questions.enumerate(start: 1).map(((n, question)) => [#text(fill: quiet, size: 8pt)[#n.] #h(0.2em) #strong(question.key)]),
)

#set page(paper: "a4", margin: (x: 20mm, top: 18mm, bottom: 20mm))

#for paper in quiz.papers {
  let label = (quiz.kind, paper.variant).filter(part => part != none).join(" · ")
  // Each student's worksheet starts on a sheet of its own, even when printed on both sides.
  pagebreak(weak: true, to: if quiz.with_answers { none } else { "odd" })
  set page(footer: context text(size: 8pt, fill: quiet)[#label #h(1fr) #counter(page).display()])
  counter(page).update(1)
  heading(bookmarked: paper.variant == none, quiz.title)
  if paper.variant != none { place(hide(heading(paper.variant))) }
  block(above: 1.3em)[#text(fill: quiet, label) #h(1fr) #if not quiz.with_answers [#quiz.words.name: #blank(55mm)]]
  if quiz.with_answers { key(paper.questions) }
  for (n, question) in paper.questions.enumerate(start: 1) {
    let body = {
      par(question.text)
      figures(question.table)
      if quiz.with_answers { explanations(question) } else { choices(question) }
    }
    let whole = grid(columns: (2em, 1fr), strong[#n.], body)
    // A question stays on one page, unless it might need more. Measuring each one is slow.
    let texts = (question.text, ..question.options.map(option => option.text + option.feedback))
    let is_long = texts.join().clusters().len() > 1500 or question.table.len() > 10
    let room = if quiz.with_answers or n == 1 { 2.2em } else { 4em }
    block(above: room, breakable: is_long, whole)
  }
}

#if quiz.with_answers and quiz.exercises.len() > 0 {
  pagebreak(weak: true)
  heading(quiz.words.solutions)
  for exercise in quiz.exercises {
    block(above: 2em, breakable: false, {
      par(exercise.text)
      block(fill: luma(245), inset: 8pt, width: 100%, raw(exercise.solution, lang: "python", block: true))
    })
  }
}
