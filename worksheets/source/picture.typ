// One figure by itself, for Word and PowerPoint.
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#image(bytes(sys.inputs.svg), format: "svg", height: float(sys.inputs.height) * 1pt)
