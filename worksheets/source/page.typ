// Lays out one printout. Its words arrive as JSON and are never evaluated, so they stay text.
#import "figures.typ": bars, bracket, tree

#let data = json(bytes(sys.inputs.data))
#let size = data.size * 1pt
#let rule = 0.6pt + black

#set document(title: data.title, date: none)
#set text(font: json(bytes(sys.inputs.fonts)), fallback: false)
#set text(size: size, lang: "en", region: "GB", hyphenate: false, ligatures: false)
#set smartquote(enabled: false)
#set par(leading: 0.5em, spacing: 0.7em)
#set block(spacing: 0.7em)
#set enum(spacing: 0.6em)
#set list(spacing: 0.55em)
#set page(paper: data.paper, flipped: data.landscape, margin: (x: 15mm, top: 13mm, bottom: 17mm), footer: context {
  set text(size: if data.large { 10pt } else { 7.5pt })
  let pages = counter(page).final().first()
  grid(columns: (1fr, auto), gutter: 1em, data.footer, if pages > 1 [Page #counter(page).display() of #pages])
})
#show heading.where(level: 1): set text(size: 1.15em)
#show heading.where(level: 2): it => block(
  sticky: true, width: 100%, above: 1em, below: 0.6em, inset: (bottom: 0.3em), stroke: (bottom: 1.2pt),
  text(size: 0.95em, it.body),
)

// A fraction is stacked. Its slash is kept, unseen, for searching and for screen readers.
#let stacked(top, bottom) = box(baseline: 0.62em, inset: (x: 0.1em, y: 0.1em), grid(
  align: center, inset: (x: 0.12em, y: 0.17em),
  [#top#box(width: 0pt, text(fill: rgb(0, 0, 0, 0), "/"))], grid.hline(stroke: 0.7pt), bottom,
))
#let maths(words) = {
  show regex("[0-9]+/[0-9]+"): it => stacked(..it.text.split("/"))
  words
}
#let lines(count) = for _ in range(count) {
  block(spacing: 0pt, width: 100%, height: 2.25em, stroke: (bottom: 0.5pt + luma(90)))
}
#let numbered(label, body) = grid(columns: (2.3em, 1fr), strong(label), body)
#let dashes = (thickness: 0.7pt, dash: "dashed")

#let show-all(blocks, gap: none) = for (n, b) in blocks.enumerate() {
  let kind = b.kind
  if kind == "heading" {
    gap
    heading(level: 2, b.text)
  } else if kind == "text" {
    par(if b.label == "" { maths(b.text) } else [#strong(b.label) #maths(b.text)])
  } else if kind == "plain" {
    par(b.text)
  } else if kind == "steps" {
    enum(..b.items)
  } else if kind == "bullets" {
    list(..b.items.map(maths))
  } else if kind == "lines" {
    lines(b.count)
  } else if kind == "quote" {
    block(width: 100%, inset: 0.6em, radius: 0.5em, stroke: rule, maths(b.text))
  } else if kind == "options" {
    par(b.items.map(item => box(inset: (y: 0.4em), [☐ #item])).join(h(1.6em)))
  } else if kind == "boxes" {
    par(leading: 0.4em, b.items.map(item => box(grid(
      columns: 2, gutter: 0.5em, align: horizon, item,
      rect(width: b.size * 1.35em, height: b.size * 1em, stroke: b.size * 0.4pt),
    ))).join(h(1.3em)))
  } else if kind == "table" { layout(room => {
    set text(size: calc.min(1, room.width / (b.span * text.size)) * 1em)
    show table.cell.where(x: 0): set text(weight: if "row_heads" in b { "bold" } else { "regular" })
    table(
      columns: b.widths.map(w => if w == 0 { auto } else { w * 1fr }),
      stroke: rule, inset: (x: 0.4em, y: 0.35em),
      align: (x, _) => horizon + if x in b.left { left } else { center },
      table.header(..b.head.map(strong)),
      // An empty box holds a row open for handwriting, and lets it grow for long text.
      ..b.rows.map(row => row.enumerate().map(((x, words)) => if x == 0 and b.height > 0 {
        grid(columns: 2, align: horizon, box(height: (b.height - 0.7) * 1em), words)
      } else { words })).flatten(),
    )
  })
  } else if kind == "question" {
    if n == 0 or blocks.at(n - 1).kind != "heading" { gap }
    block(breakable: b.breakable, width: 100%, above: 0.9em, numbered(b.number, { par(maths(b.text)); show-all(b.blocks) }))
  } else if kind == "columns" and data.large {
    b.columns.map(show-all).join()
  } else if kind == "columns" {
    grid(columns: b.widths.map(w => w * 1fr), gutter: 1.2em, ..b.columns.map(show-all))
  } else if kind == "cut-outs" {
    grid(
      columns: (1fr,) * b.across, stroke: dashes, inset: 0.9em,
      ..b.pieces.map(piece => block(breakable: false, grid(columns: (0pt, 1fr), box(height: b.height * 1em), show-all(piece)))),
    )
  } else if kind == "big" {
    align(center, text(size: if data.large { 1.1em } else { 1.5em }, strong(b.text)))
  } else if kind == "bars" {
    bars(b)
  } else if kind == "tree" {
    tree(b)
  } else if kind == "bracket" {
    bracket(b)
  } else {
    panic("unknown block " + kind)
  }
}

#let top = {
  let blanks = data.blanks.map(((label, width)) => box[#label #box(width: width * 1em, stroke: (bottom: rule))])
  if data.large {
    heading(data.title)
    par(leading: 1.2em, blanks.join(h(1em)))
  } else {
    grid(columns: (1fr, auto), gutter: 1em, align: bottom, heading(data.title), blanks.join(h(0.8em)))
  }
  if data.subtitle != "" { block(below: 1.1em, emph(data.subtitle)) }
}

// Each side is set a little smaller if that keeps it to one page, and spare room is shared between its parts.
// Large print is never shrunk: it runs on.
#for (number, blocks) in data.sides.enumerate() {
  let side(scale, gap) = {
    set text(size: size * scale)
    if number == 0 { top }
    show-all(blocks, gap: gap)
  }
  if data.large { side(1, none); continue }
  if number > 0 { pagebreak() }
  layout(room => {
    let spare(scale) = room.height - measure(side(scale, none), width: room.width).height
    let scale = (1, 0.96, 0.92, 0.88, 0.84, 0.8, 0.75, 0.7).find(scale => spare(scale) >= 1pt)
    let parts = blocks.filter(b => b.kind in ("heading", "question")).len()
    if scale == none { side(0.88, none) } else {
      side(scale, if parts > 0 { v(calc.min(spare(scale) / (parts + 1), data.spread * size)) })
    }
  })
}
