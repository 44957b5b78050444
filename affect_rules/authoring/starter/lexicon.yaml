# yaml-language-server: $schema=schemas/lexicon.json
format: 1
doc: Words of a help desk. An entry here overrides the profile's entry for the same word.

classes:
  device-fault:
    doc: What a device does when it fails.
    entries:
    - value: anger 0.5, valence -0.5
      verb: [glitch, misfeed, overheat]

# In this domain these words carry no feeling.
silence: [kill]
