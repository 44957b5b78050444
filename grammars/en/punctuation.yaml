doc: Emoticons, emoji and closing marks, which speak for their whole sentence.

factors: {exclaimed: 1.15, repeated-marks: 1.12, contradicted: 0.5}

sentence:
- id: frown-overrules
  doc: A frown outweighs pleasant words.
  match: head[value=positive] -symbol-> dep[value=negative, negative>0.3]
  unless:
    moved: head[strength>0.5], dep[emotion=sadness]
  result: sum(scale(head, contradicted), dep)
  examples:
  - {text: "Nice weather 😡", emotion: anger}
  - {text: "I am so happy 😭", blocked_by: moved, emotion: joy}
- id: softened
  doc: A laugh after a grievance softens it, and is itself less than joy.
  match: head[value=negative, strength>0.45] -symbol-> dep[value=positive]
  result: sum(scale(head, 0.85), scale(dep, 0.7))
  examples:
  - {text: I am so furious lol, emotion: anger}
- id: symbol
  doc: Otherwise a symbol adds to its sentence.
  match: head -symbol-> dep
  result: sum(head, dep)
  examples:
  - {text: "Back to work :(", emotion: sadness}
- id: exclamation
  doc: An exclamation mark raises the sentence's feeling.
  match: head[ends=exclamation]
  result: sum(scale(head, exclaimed), {surprise 0.06})
  examples:
  - {text: I am angry!, stronger_than: I am angry.}
- id: repeated-marks
  doc: Several raise it further.
  match: head[ends=repeated]
  result: scale(head, repeated-marks)
  examples:
  - {text: I am angry!!!, stronger_than: I am angry!}
