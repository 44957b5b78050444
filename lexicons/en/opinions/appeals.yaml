# Pleas, warnings and ironic set phrases, which show a feeling without naming one.
classes:
  desperate-pleas:
    doc: Said by one in danger, or about to be left.
    is: [formula]
    entries:
    - value: fear 0.5, valence -0.5
      any: [please spare my life, "don't shoot me", "don't let me die", let me out of here, get me out of here]
    - value: sadness 0.4, fear 0.3, valence -0.45
      any: ["please don't leave me", "please don't go!", "don't leave me!"]
    - value: fear 0.32, sadness 0.22, valence -0.35
      any: [i beg you, i beg of you, "i'm begging you"]
  angry-warnings:
    doc: Said to warn somebody off, or to call them to account.
    is: [formula]
    kind: anger
    entries:
    - value: anger 0.5, valence -0.5
      any: ["don't touch me", "i'm warning you", this is your last warning, "or else!",
        "you haven't heard the last of", what do you think you are doing,
        what do you take me for]
    - value: anger 0.38, valence -0.38
      any: [how many more times, how much longer do i, how much longer must, do you have any idea what time,
        do you ever listen, are you even listening, would it kill you to, now look what you,
        not you again, what is it now, "that's enough!"]
  ironic-formulas:
    doc: Pleasant words that are only ever said in annoyance.
    is: [formula]
    kind: annoyance
    entries:
    - value: anger 0.42, sadness 0.1, valence -0.48
      any: [nice of you to finally, slow clap]
