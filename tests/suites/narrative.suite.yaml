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
# Phrases that only look like a term.
- text: "{phrase}."
  fill:
    phrase:
    - Her gloves were lying around the hall
    - The village lay in a narrow valley
    - The fault lies with the thermostat
    - Take care to label each jar
    - My brother takes care of the invoices
    - She tore up the old receipt
    - The last place we tried had a table
    - The owl swallows its food whole
    - He cut himself a slice of bread
    - The clerk may not be able to help me today
    - I could not conceive of a larger hall
    - Dad left for another meeting
    - A cloth covered up the piano
    - The sand was dumped beside the gate
    - The parcel is waiting there for me
    - They put me down for the early shift
    - We sat on the porch shelling peas
    - My wife left me a note
    - I put the cat down on the rug
    - He took the tram to the hospital
    - The waiter showed us up the stairs
    - She told me the secret recipe
  emotion: neutral
- {text: I left wet towels on the bed., absent: [shame]}
- {text: The ball hit on my side of the net., absent: [disgust]}
- {text: She lied on her application., emotion: anger}
- {text: A man at the bar kept hitting on me., valence: negative}
- {text: The song makes me tear up., emotion: sadness}
- {text: He left her for another woman., emotion: sadness}
- {text: My wife left me., emotion: sadness}
- {text: I wet the bed at camp., emotion: shame}
- {text: It was all a cover-up., emotion: anger}
- {text: Take care of yourself., emotion: joy}
- {text: I was devastated., emotion: sadness}
- {text: I was revolted by the sight., emotion: disgust}
# A topic makes no verdict alone.
- text: The second chapter is about {topic}.
  fill: {topic: [the war, a monster, a wedding, a bomb, a riddle, the mafia, radiation]}
  emotion: neutral
