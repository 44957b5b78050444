# The wording of personal stories, old tales and conversation.
- text: My {part} hurts.
  fill: {part: [knee, throat, back]}
  absent: [anger]
  valence: negative
- {text: My knee no longer hurts., emotion: neutral}
- {text: I could barely breathe., emotion: fear}
- {text: The ring was nowhere to be found., emotion: surprise}
- {text: We hit it off at once., emotion: joy}
- {text: The baker flew into a passion., emotion: anger, absent: [joy]}
- {text: The wolf walked past the palace., emotion: neutral}
- {text: The cat was lying on the rug., emotion: neutral}
- {text: I just realized that it is Tuesday., emotion: surprise}
- {text: That's not how tides work., emotion: anger}
- {text: Hang in there., emotion: joy}
- {text: I wish I were happy., absent: [joy]}
- {text: I'm not sure if I am happy., absent: [joy]}
- {text: I don't know why I feel so lonely., emotion: sadness}
- {text: I grew up by the river., emotion: neutral}
