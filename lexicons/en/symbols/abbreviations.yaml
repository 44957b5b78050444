# Chat abbreviations that carry feeling. Neutral ones are in spellings.yaml.
classes:
  laughing-abbreviations:
    doc: Laughter.
    is: [abbreviation]
    kind: amusement
    entries:
    - value: joy 0.48, valence 0.48
      any: [lol, lols, lolz, lul, lulz, lawl, lel, kek]
    - value: joy 0.62, valence 0.6
      any: [lmao, lmfao, rofl, rotfl, roflmao, rotflmao, lmbo, lolol, lololol, lolololol, lmaoo, lmfaoo, ctfu, pmsl,
        ijbol, roflol]
    - value: joy 0.25, valence 0.25
      any: [jk, "j/k"]
  grateful-abbreviations:
    doc: Thanks.
    is: [abbreviation, thanks]
    kind: gratitude
    entries:
    - value: joy 0.52, valence 0.6
      any: [ty, thx, thnx, tnx, thanx, thks, tks, thnks, tq]
    - value: joy 0.68, valence 0.75
      any: [tysm, tyvm]
  warm-abbreviations:
    doc: Love, cheers and good wishes.
    is: [abbreviation]
    kind: affection
    entries:
    - value: joy 0.68, valence 0.8
      any: [ily, ilu, ilysm, luvu, xoxo, xoxoxo, xox]
    - value: joy 0.45, valence 0.58
      any: [ftw, lfg, hbd, ggwp, gj]
    - value: joy 0.25, valence 0.38
      any: [gg, glhf, gl, yolo, yw]
    - value: joy 0.5, valence 0.6
      any: [tgif]
    - value: sadness 0.4, joy 0.15, valence -0.15
      any: [imy, imysm]
  startled-abbreviations:
    doc: Surprise.
    is: [abbreviation]
    kind: surprise
    entries:
    - value: surprise 0.55, joy 0.08, valence 0.05
      any: [omg, omgg, zomg, omgosh, omgz]
    - value: surprise 0.58, anger 0.18, valence -0.1
      any: [omfg]
    - value: anger 0.46, surprise 0.34, disgust 0.18, interest 0.08, valence -0.48
      any: [wtf, wtaf]
    - value: surprise 0.38, anger 0.28, interest 0.12, valence -0.28
      any: [wth]
  angry-abbreviations:
    doc: Anger and disapproval.
    is: [abbreviation]
    kind: annoyance
    entries:
    - value: anger 0.35, disgust 0.32, sadness 0.15, valence -0.48
      any: [smdh, smfh]
    - value: anger 0.28, disgust 0.2, sadness 0.15, valence -0.45
      any: [smh]
    - value: anger 0.62, disgust 0.18, valence -0.62
      any: [ffs, jfc]
    - value: anger 0.72, disgust 0.3, valence -0.72
      any: [stfu, gtfo, gfy, foad]
    - value: anger 0.32, disgust 0.22, valence -0.38
      any: [idgaf, dgaf, rtfm]
    - value: anger 0.12, valence -0.15
      any: [idc]
    - value: disgust 0.35, shame 0.12, valence -0.32
      any: [tmi]
    - value: disgust 0.45, fear 0.15, valence -0.52
      any: [nsfl]
    - value: anger 0.25, sadness 0.15, disgust 0.12, valence -0.45
      any: [fubar, snafu]
  dismayed-abbreviations:
    doc: Dismay.
    is: [abbreviation]
    kind: sadness
    entries:
    - value: sadness 0.45, anger 0.32, shame 0.1, valence -0.65
      any: [fml]
    - value: guilt 0.35, shame 0.38, valence -0.45
      any: [tifu]
    - value: fear 0.32, sadness 0.1, valence -0.25
      any: [fomo]
    - value: sadness 0.5, valence -0.42
      any: ["RIP"]
  starred-oaths:
    doc: Swear words that end in stars, which the parser would not keep whole.
    is: [abbreviation, swearing]
    kind: anger
    entries:
    - value: anger 0.48, disgust 0.15, surprise 0.1, sadness 0.08, valence -0.55
      any: ["f***", "F***", "fu**", "f****", "F****"]
    - value: anger 0.35, disgust 0.25, sadness 0.1, surprise 0.08, valence -0.52
      any: ["s***", "S***", "sh**", "Sh**", "SH**"]
    - value: anger 0.58, disgust 0.28, valence -0.72
      any: [b****, "B****", c***, bulls***, bullsh**]
    - value: anger 0.15, disgust 0.15, valence -0.25
      any: ["a**", "A**"]
