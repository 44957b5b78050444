# Beauty and ugliness.
classes:
  beauty:
    doc: Good to look at.
    is: [opinion]
    kind: admiration
    entries:
    - value: joy 0.52, valence 0.78
      any: [beautiful, gorgeous, drop dead gorgeous, beauteous, resplendent]
    - value: joy 0.5, surprise 0.12, interest 0.08, valence 0.75
      any: [stunning, stunner, sight to behold, feast for the eyes, look like a million]
    - value: joy 0.56, valence 0.72
      any: [adorable, cute, cutie, cutie pie, cuteness, adorbs, kawaii]
    - value: joy 0.34, valence 0.58
      any: [handsome, good looking, attractive, beauty, loveliness, radiant, comely, bonny, prettiest, easy on the eyes]
      adj: [pretty, dashing]
    - value: joy 0.28, interest 0.22, valence 0.5
      any: [sexy, seductive, hottie, smoking hot, hunk, dreamy, foxy]
    - value: joy 0.26, valence 0.52
      any: [elegant, graceful, classy, chic, glamorous, dapper, tasteful, elegance, elegantly, gracefully, photogenic,
        well dressed, flattering, debonair, suave]
    - value: joy 0.36, interest 0.1, valence 0.6
      any: [picturesque, scenic, idyllic, quaint, paradise, postcard perfect]
    - value: joy 0.14, valence 0.35
      any: [fashionable, trendy, dainty, colorful, colourful, sparkly, shiny, gleaming, lustrous, luminous, lush,
        stately, regal, sumptuous, opulent, ornate, cuddly, aesthetically]
  ugliness:
    doc: Bad to look at.
    is: [opinion]
    kind: dislike
    entries:
    - value: disgust 0.62, fear 0.15, anger 0.1, valence -0.75
      any: [hideous, grotesque, fugly, butt ugly, ugly as sin, hideously, hideousness]
    - value: disgust 0.45, anger 0.12, sadness 0.08, shame 0.08, valence -0.62
      any: [ugly, ugliness, unsightly, eyesore]
    - value: disgust 0.22, sadness 0.08, shame 0.08, valence -0.42
      any: [unattractive, unflattering, frumpy, dowdy, misshapen, ungainly, inelegant, flabby, scrawny, haggard]
    - value: disgust 0.28, anger 0.08, valence -0.42
      any: [tacky, gaudy, garish, tawdry, gauche, ostentatious]
    - value: disgust 0.08, sadness 0.1, valence -0.25
      any: [drab, dishevelled, disheveled, bedraggled, unfashionable, nondescript, colorless, colourless]
