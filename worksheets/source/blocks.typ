// How each kind of block is set. The blocks themselves are made in src/dicesports/printing/.
#import "figures.typ": bracket, bracket-by-round, page-height, picture, ready-drawn
#import "inline.typ": maths, pale, rule

#let is-large() = text.size > 15pt
#let faint = 0.5pt + luma(90)

// The least width at which no word spills out of a table's cell. A column of width 0 never wraps.
#let least-width(b) = {
  let em = text.size
  let (fitted, per-share) = (0pt, 0pt)
  for (x, share) in b.widths.enumerate() {
    let cells = (b.head, ..b.rows).map(row => row.at(x)).filter(cell => type(cell) == str)
    let pieces = if share == 0 { cells } else { cells.map(cell => cell.split().map(word => word.split("/"))).flatten() }
    let longest = (..pieces, "00").sorted(key: str.len).last()
    let needs = calc.min(measure(strong(longest)).width, 12 * em) + 0.8 * em
    if share == 0 { fitted += needs } else { per-share = calc.max(per-share, needs / share) }
  }
  fitted + per-share * b.widths.sum()
}
#let widest(blocks) = calc.max(0pt, ..blocks.map(b => {
  if b.kind == "RuledTable" { least-width(b) } else if b.kind == "Drawn" { b.width * text.size } else { widest(b.at("blocks", default: ())) }
}))

// A table stays on one page unless it is too long for any.
#let ruled(b) = layout(room => {
  set text(size: calc.min(if b.points != none and not is-large() { b.points * 1pt / text.size } else { 1 }, 1, room.width / least-width(b)) * 1em)
  let tallest-row = if is-large() and b.rows.len() > 3 { calc.max(2.4, 0.7 * b.height) } else { b.height }
  let shown(cell, x) = if type(cell) != str { if cell.kind == "Picture" { picture(cell, cell.height * 1em) } else { align(left, ready-drawn(cell)) } } else if x in b.as_typed { cell } else { maths(cell) }
  let whole = table(
    columns: b.widths.map(w => if w == 0 { auto } else { w * 1fr }),
    stroke: rule, inset: (x: 0.4em, y: 0.38em),
    fill: (x, y) => if (y - 1, x) in b.lit { luma(196) } else if y == 0 or (x == 0 and b.row_heads) { pale },
    align: (x, _) => horizon + if x in b.left { left } else { center },
    table.header(..b.head.enumerate().map(((x, words)) => strong(shown(words, x)))),
    // An empty box holds a row open for handwriting, and lets it grow for long text.
    ..b.rows.map(row => row.enumerate().map(((x, cell)) => if cell == "▒" { table.cell(fill: luma(200))[] } else if x > 0 { shown(cell, x) } else {
      let words = if b.row_heads { strong(shown(cell, x)) } else { shown(cell, x) }
      if b.height > 0 { grid(columns: 2, align: horizon, box(height: (calc.min(b.height, tallest-row) - 0.76) * 1em), words) } else { words }
    })).flatten(),
  )
  let usable = page-height() - 38mm
  block(breakable: b.rows.len() > 6 and measure(whole, width: room.width).height > usable, whole)
})

// The body, in at least this much height.
#let held-open(height, body, align: auto) = grid(columns: (0pt, 1fr), align: align, box(height: height), body)
#let lines(b) = {
  let starts = b.start.split("\n")
  for n in range(calc.max(b.count, starts.len())) {
    let start = starts.at(n, default: "")
    block(spacing: 0pt, width: 100%, stroke: (bottom: faint), inset: (bottom: 0.3em, top: if "☐" in start { 0.4em } else { 0em }), held-open(1.8em, maths(start), align: bottom))
  }
}
#let working(b, grow) = block(width: 100%, radius: 0.4em, stroke: faint, inset: 0.5em, above: 0.55em, held-open((b.height - 1) * 1em + grow, maths(b.start)))
#let bubble(b) = grid(
  columns: (auto, 1fr), gutter: 0.7em, align: horizon, stack(spacing: 0.2em, ..(picture(b.picture, 2.3em), strong(b.speaker)).map(align.with(center))),
  block(width: 100%, inset: 0.6em, radius: 0.8em, stroke: 0.9pt, {
    place(left + horizon, dx: -1.25em, curve(fill: white, stroke: 0.9pt, curve.move((0.72em, 0em)), curve.line((0em, 0.5em)), curve.line((0.72em, 0.7em))))
    maths(b.text)
  }),
)
// These boxes keep their size in millimetres, so that the numbers can be read from the front of a room.
#let hold-up(b) = block(breakable: false, grid(
  columns: b.items.map(_ => 1fr), gutter: 0.5em, align: center + bottom, row-gutter: 0.4em,
  ..b.items.map(label => text(size: if b.items.len() > 6 { 0.65em } else { 0.9em }, strong(label))),
  ..b.items.enumerate().map(((n, _)) => rect(width: 100%, height: 36mm, radius: 0.6em, stroke: if n == 0 { 1pt } else { 2.2pt })),
))
#let frame(body, fill: none) = block(width: 100%, inset: 0.65em, radius: 0.6em, stroke: 1pt, fill: fill, breakable: false, body)
#let comic(b, large) = {
  let art(panel) = if type(panel.art) == str { text(size: 1.75em, maths(panel.art)) } else { picture(panel.art, 3.6em) }
  let words(panel) = text(size: 0.92em)[#strong(panel.title) #maths(panel.text)]
  frame(if large {
    grid(columns: (8.5em, 1fr), gutter: 0.8em, align: (center + horizon, horizon), ..b.panels.map(panel => (art(panel), words(panel))).flatten())
  } else {
    grid(
      columns: b.panels.map(_ => 1fr), inset: (x: 0.4em, y: 0.2em), align: (_, y) => center + (horizon, top).at(y),
      stroke: (x, _) => if x > 0 { (left: faint) }, ..b.panels.map(art), ..b.panels.map(words),
    )
  })
}
#let key-words(b, large) = v(0.4em) + frame(place(top + left, dx: 0.4em, dy: -0.95em, box(fill: white, inset: (x: 0.3em), text(size: 0.85em, strong[Key words]))) + grid(
  columns: (auto, 1fr) * if large { 1 } else if b.words.len() == 3 or b.words.first().meaning == "" { b.words.len() } else { 2 }, column-gutter: 0.5em, row-gutter: 0.6em, align: horizon,
  ..b.words.map(word => (picture(word.picture, 2.3em), text(size: if large { 1em } else { 0.85em })[#strong(word.name)#if word.meaning != "" [: #maths(word.meaning)]])).flatten(),
))
#let numbered(label, body, round) = grid(
  columns: (if round or label.len() < 4 { 2.2em } else { 2.6em }, 1fr),
  if round { move(dy: -0.38em, box(width: 1.55em, height: 1.55em, radius: 50%, stroke: 1pt, align(center + horizon, strong(label)))) } else { strong(label) },
  body,
)

// The gap goes between a side's parts, and grow is added to each box for working.
#let show-all(blocks, large: false, gap: none, grow: 0pt) = for (n, b) in blocks.enumerate() {
  let (kind, inner) = (b.kind, show-all.with(large: large, grow: grow))
  if kind == "Drawn" {
    block(width: 100%, align(center, ready-drawn(b)))
  } else if kind == "Heading" {
    gap
    heading(level: 2, b.text)
  } else if kind == "Text" {
    par(if b.label == "" { maths(b.text) } else [#strong(b.label) #maths(b.text)])
  } else if kind == "Plain" {
    par(b.text)
  } else if kind == "Steps" {
    enum(..b.items.map(maths))
  } else if kind == "Bullets" {
    list(..b.items.map(maths))
  } else if kind == "Lines" {
    lines(b)
  } else if kind == "Working" {
    working(b, grow)
  } else if kind == "Quote" {
    bubble(b)
  } else if kind == "Options" {
    par(b.items.map(item => box(inset: (y: 0.2em), [#box(width: 1.1em, height: 1.1em, baseline: 0.2em, radius: 0.15em, stroke: 0.8pt) #item])).join(h(1.4em, weak: true)))
  } else if kind == "Boxes" {
    par(leading: 0.4em, b.items.map(item => box(grid(
      columns: 2, gutter: if item == "" { 0em } else { 0.5em }, align: horizon, item, rect(width: b.size * 1.4em, height: b.size * 1em, radius: 0.3em, stroke: 0.8pt),
    ))).join(h(1.3em, weak: true)))
  } else if kind == "HoldUp" {
    hold-up(b)
  } else if kind == "RuledTable" {
    ruled(b)
  } else if kind == "Numbered" {
    if n == 0 or blocks.at(n - 1).kind != "Heading" { gap }
    let words = par(maths(b.text) + if b.note != "" { [ ] + box() + h(1fr) + sym.wj + box(strong(b.note)) })
    let body = if b.figure == none { words + inner(b.blocks) } else if large { words + inner((b.figure, ..b.blocks)) } else {
      grid(columns: (1fr, b.figure.wide * 1em), gutter: 1em, words + inner(b.blocks), inner((b.figure,)))
    }
    block(breakable: large and b.in_key, width: 100%, above: if b.in_key { 1.15em } else { 0.95em }, numbered(b.number, body, not b.in_key))
  } else if kind == "Columns" and large {
    b.columns.map(inner).join()
  } else if kind == "Columns" {
    if b.columns.first().first().kind == "Heading" { gap }
    grid(columns: b.widths.map(w => w * 1fr), gutter: 1.2em, ..b.columns.map(inner))
  } else if kind == "CutOuts" {
    grid(
      columns: (1fr,) * b.across, stroke: (thickness: 0.7pt, dash: "dashed"), inset: 0.9em,
      ..b.pieces.map(piece => grid.cell(breakable: false, held-open(b.height * 1em, inner(piece)))),
    )
  } else if kind == "Frame" {
    frame(inner(b.blocks), fill: luma(247))
  } else if kind == "Comic" {
    comic(b, large)
  } else if kind == "KeyWords" {
    key-words(b, large)
  } else if kind == "Picture" {
    align(center, picture(b, b.height * 1em))
  } else if kind == "Big" {
    align(center, text(size: if large { 1.1em } else { 1.5em }, strong(b.text)))
  } else if kind == "Bracket" {
    if large { bracket-by-round(b) } else { bracket(b) }
  } else if kind == "Contents" {
    show outline.entry: it => link(it.element.location(), it.indented(none, [#it.element.supplement #box(width: 1fr, it.fill) #it.page()]))
    context outline(title: none, target: heading.where(level: 1).after(here()))
  } else {
    panic("unknown block " + kind)
  }
}
