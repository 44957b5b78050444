doc: How a word is typed.

factors: {capitals: 1.25, stretched: 1.25, hashtag: 1.2, repeated-symbol: 1.2}

cue:
- id: capitals
  doc: Capitals raise a word's feeling.
  match: head[style=capitals]
  result: scale(head, capitals)
  examples:
  - {text: I am ANGRY., stronger_than: I am angry.}
- id: stretched
  doc: Stretched letters raise it.
  match: head[style=stretched]
  result: scale(head, stretched)
  examples:
  - {text: I am saaaad., stronger_than: I am sad.}
- id: hashtag
  doc: A hashtag labels the whole message, and so counts more than a word in passing.
  match: head[style=hashtag]
  result: scale(head, hashtag)
  examples:
  - {text: "Interview at nine #nervous", emotion: fear}
- id: repeated-symbol
  doc: A repeated emoji or a lengthened emoticon counts once, and a little more.
  match: head[style=repeated, class=symbol]
  result: scale(head, repeated-symbol)
  examples:
  - {text: "Home at last 😀😀😀", stronger_than: "Home at last 😀"}
