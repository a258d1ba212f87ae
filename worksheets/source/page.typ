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
#let margin = 15mm
#set page(paper: data.paper, margin: (x: margin, top: 13mm, bottom: 17mm), footer: context {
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

// The least width at which no word spills out of a table's cell. A column of width 0 never wraps.
#let least-width(b) = {
  let em = text.size
  let (fitted, per-share) = (0pt, 0pt)
  for (x, share) in b.widths.enumerate() {
    let pieces(words) = if share == 0 { (words,) } else { words.split() }
    let body = b.rows.map(row => pieces(row.at(x))).flatten().dedup()
    let widths = (pieces(b.head.at(x)).map(strong) + body + ("00",)).map(piece => measure(piece).width)
    let needs = calc.min(calc.max(..widths), 12 * em) + 0.9 * em
    if share == 0 { fitted += needs } else { per-share = calc.max(per-share, needs / share) }
  }
  fitted + per-share * b.widths.sum()
}
#let widest-table(blocks) = calc.max(0pt, ..blocks.map(b => {
  if b.kind == "table" { least-width(b) } else { widest-table(b.at("blocks", default: ())) }
}))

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
    set text(size: calc.min(1, room.width / least-width(b)) * 1em)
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
  if data.notice != "" { block(width: 100%, inset: 0.5em, stroke: 1.5pt, strong(data.notice)) }
}

// The blocks shared evenly between two sides, never parting a heading from its first question.
#let halves(blocks) = {
  let height(body) = measure(body, width: page.width - 2 * margin).height + 0.9 * size
  let heights = blocks.map(b => height(show-all((b,))))
  let uneven(cut) = calc.abs(height(top) + heights.slice(0, cut).sum() - heights.slice(cut).sum())
  let cut = range(1, blocks.len()).filter(n => blocks.at(n - 1).kind != "heading").sorted(key: uneven).first()
  (blocks.slice(0, cut), blocks.slice(cut))
}

// A side is set a little smaller if that keeps it to one page, and spare room is shared between its parts.
#let fitted(blocks, first) = layout(room => {
  let side(scale, gap) = {
    set text(size: size * scale)
    if first { top }
    show-all(blocks, gap: gap)
  }
  let spare(scale) = room.height - measure(side(scale, none), width: room.width).height
  let scale = (1, 0.96, 0.92, 0.88, 0.84, 0.8, 0.75, 0.7).find(scale => spare(scale) >= 1pt)
  let parts = blocks.filter(b => b.kind in ("heading", "question")).len()
  if scale == none { side(0.88, none) } else {
    side(scale, if parts > 0 { v(calc.min(spare(scale) / (parts + 1), data.spread * size)) })
  }
})

#context if data.large {
  // Large print is never shrunk to fit a page: it runs on. A table much too wide turns the paper on its side.
  let blocks = data.sides.flatten()
  set page(flipped: widest-table(blocks) > 1.1 * (page.width - 2 * margin))
  top
  show-all(blocks)
} else {
  let sides = if data.halved { halves(data.sides.first()) } else { data.sides }
  sides.enumerate().map(((number, blocks)) => fitted(blocks, number == 0)).join(pagebreak())
}
